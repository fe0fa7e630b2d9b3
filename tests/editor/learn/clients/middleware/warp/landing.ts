import { ELogAuthor, ELogModule, Log } from '@engine/log';
import { sleep } from '@engine/time';
import { hero, terrain } from '@engine/world';
import { note, Stage } from './context';

export const holdInput: Stage = async (_ctx, next) => {
    const release = hero.blockInput();
    note('主角输入已屏蔽');
    try {
        await next();
    } finally {
        release();
        note('主角输入已放开');
    }
};

export const relocate: Stage = (ctx, next) => {
    hero.setLocation(ctx.dest);
    note('主角坐标已写入', ['dest', ctx.dest.ToString()]);
    return next();
};

export const stream: Stage = async (ctx, next) => {
    note('地块流送开始');
    const tiles = await terrain.streamAt(ctx.dest);
    note('地块流送结束', ['tiles', tiles]);
    await next();
};

export const probe: Stage = async (ctx, next) => {
    let probes = 1;
    while (!terrain.solidAt(ctx.dest)) {
        if (++probes % 2000 === 0) {
            Log.Error(ELogModule.Warp, ELogAuthor.CYF, '又等了100秒仍踩不到地', ['ticket', ctx.ticket]); // is: stall_alarm
        }
        await sleep(50);
    }
    note('九点探地全部命中', ['round', probes]); // is: ground_confirmed
    await next();
};

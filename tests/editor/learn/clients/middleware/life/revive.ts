import { ELogAuthor, ELogModule, Log } from '@engine/log';
import { hero, terrain } from '@engine/world';
import { compose } from '../pipe/compose';
import { withDark } from '../screen/dark';

export const runRevive = compose<{ z: number }>([
    async (ctx, next) => {
        if (ctx.z >= terrain.killZ) return;
        Log.Warn(ELogModule.Life, ELogAuthor.TL, '主角跌穿世界下限', ['z', ctx.z]); // is: reborn_below_min_z
        Log.Info(ELogModule.Life, ELogAuthor.TL, '还魂管线启动'); // is: reborn_started
        await next();
        Log.Info(ELogModule.Life, ELogAuthor.TL, '还魂管线全部走完'); // is: reborn_finished
    },
    withDark('revive'),
    async () => {
        const lost = hero.anchor.IsZero();
        if (lost) {
            Log.Error(ELogModule.Life, ELogAuthor.TL, '还魂锚点坐标全零'); // is: reborn_zero_point
        }
        await hero.reviveAt(lost ? terrain.birthPoint : hero.anchor);
    },
]);

import { Log, ELogModule, ELogAuthor } from 'Framework/Log';
import { Hero, Rpc } from 'Framework/Game';
import { ECover } from '../Ui/CoverDefine';
import { Covers } from '../Ui/CoverStackMgr';
import { ReadyBarrier } from './ReadyBarrier';
import { ShiftCoverPicker } from './ShiftCoverPicker';
import { ShiftLanding } from './ShiftLanding';
import { SHIFT_OWNER, ShiftTicket } from './ShiftTicket';

const TAG = '[传送]';

export class MapShiftHub {
    private readonly barrier = new ReadyBarrier();

    public async ClickAnchor(anchor: number): Promise<void> {
        Log.Info(ELogModule.Shift, ELogAuthor.XL, '[传送] 上行锚点请求', ['anchor', anchor]); // is: teleport_requested
        const ret = await Rpc.Invoke('WorldTeleportCSReq', { anchor });
        Log.Info(ELogModule.Shift, ELogAuthor.XL, '[传送] 锚点请求下行', ['ret', ret.code]); // is: teleport_answered
    }

    public async Execute(ticket: ShiftTicket): Promise<void> {
        if (!Hero.Entity) {
            Log.Error(ELogModule.Shift, ELogAuthor.XL, '[传送] 主角实体不存在，流程中止');
            return;
        }
        const begin = Date.now();
        Log.Info(ELogModule.Shift, ELogAuthor.XL, `[传送] 流程启动 #${ticket.serial}`, ['style', ticket.style]); // is: teleport_started
        Hero.BlockInput(SHIFT_OWNER);
        await ShiftCoverPicker.Apply(ticket);
        await ShiftLanding.Settle(ticket);
        await this.barrier.Pass(ticket.moveVersion);
        Log.Debug(ELogModule.Shift, ELogAuthor.XL, `${TAG} 进入收尾，清理遮挡`);
        for (const cover of [ECover.Seamless, ECover.Black, ECover.Loading]) {
            Covers.Hide(cover, SHIFT_OWNER);
        }
        Hero.UnblockInput(SHIFT_OWNER);
        Log.Info(ELogModule.Shift, ELogAuthor.XL, '[传送] 输入已解锁');
        Log.Info(ELogModule.Shift, ELogAuthor.XL, `[传送] 流程走完 #${ticket.serial}`, ['cost', Date.now() - begin]); // is: teleport_finished
    }

    public OnTeammateShifted(uid: number): void {
        Log.Info(ELogModule.Shift, ELogAuthor.XL, `${TAG} 队友镜像传送完成`, ['uid', uid]);
    }
}

import { Hero, Net, TimerSystem, World } from '@jianghu/engine';
import { IShenxingOrder, READY_GAPS } from './ShenxingDefine';
import { ELogAuthor, ELogModule, Log } from '../Core/Log';

export class Landing {
    public static async Settle(order: IShenxingOrder): Promise<void> {
        Hero.Place(order.Dest);
        Log.Info(ELogModule.Scene, ELogAuthor.HF, '开始加载落点周边地块', ['地图', order.MapId]);
        const alarm = TimerSystem.Loop(() => {
            Log.Error(ELogModule.Scene, ELogAuthor.HF, '神行又等了100秒仍未落地', ['流水', order.Serial]); // is: stall_alarm
        }, 100000);
        await World.StreamAround(order.MapId, order.Dest);
        Log.Info(ELogModule.Scene, ELogAuthor.HF, '落点周边地块加载完毕');
        while (!World.TraceGrid(order.Dest, 132, 200)) {
            await TimerSystem.Wait(50);
        }
        TimerSystem.Remove(alarm);
        Log.Info(ELogModule.Scene, ELogAuthor.HF, '九宫射线全中，可以落脚'); // is: ground_confirmed
        void this.ReportReady(order.MoveVer);
    }

    /** 告诉服务器本端已就位，队友才能一起继续 */
    private static async ReportReady(ver: number): Promise<void> {
        for (let nth = 1; nth <= READY_GAPS.length; nth++) {
            Log.Info(ELogModule.Net, ELogAuthor.HF, `上报场景就位(第${nth}次)`, ['版本', ver]); // is: load_done_sent
            const rsp = await Net.Call('C2S_SceneReady', { ver }, READY_GAPS[nth - 1]);
            if (rsp) {
                Log.Info(ELogModule.Net, ELogAuthor.HF, '服务器已确认场景就位', ['版本', ver], ['结果', rsp.Code]); // is: load_done_answered
                return;
            }
            Log.Warn(ELogModule.Net, ELogAuthor.HF, '场景就位迟迟没有回音', ['版本', ver]);
        }
        Log.Error(ELogModule.Net, ELogAuthor.HF, '场景就位五次均无回音，不再上报', ['版本', ver]); // is: load_done_gave_up
    }
}

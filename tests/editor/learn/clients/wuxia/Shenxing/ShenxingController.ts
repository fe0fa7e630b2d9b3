import { Hero, Net, TimerSystem } from '@jianghu/engine';
import { EShenxingStyle, IShenxingOrder } from './ShenxingDefine';
import { QinggongFlow } from './QinggongFlow';
import { YizhanFlow } from './YizhanFlow';
import { HeimuController } from '../UI/HeimuController';
import { GuotuView } from '../UI/GuotuView';
import { ELogAuthor, ELogModule, Log } from '../Core/Log';

/** 神行：驿站、轻功赶路、入梦共用的传送入口 */
export class ShenxingController {
    private static Current?: IShenxingOrder;

    public static async Apply(stationId: number): Promise<void> {
        if (Hero.InCombat) {
            Log.Info(ELogModule.Shenxing, ELogAuthor.LQY, '战斗中不可神行', ['驿站', stationId]);
            return;
        }
        Log.Info(ELogModule.Shenxing, ELogAuthor.LQY, '向服务器申请神行', ['驿站', stationId]); // is: teleport_requested
        const rsp = await Net.Call('C2S_Shenxing', { stationId });
        Log.Info(ELogModule.Shenxing, ELogAuthor.LQY, '神行申请已批复', ['驿站', stationId], ['结果', rsp.Code]); // is: teleport_answered
    }

    public static async OnOrder(order: IShenxingOrder): Promise<void> {
        if (this.Current) {
            Log.Warn(ELogModule.Shenxing, ELogAuthor.LQY, '上一趟神行尚未结束，新指令排队', ['流水', order.Serial]);
            TimerSystem.Delay(() => this.OnOrder(order), 500);
            return;
        }
        this.Current = order;
        const begin = Date.now();
        Log.Info(ELogModule.Shenxing, ELogAuthor.LQY, '神行启程', // is: teleport_started
            ['流水', order.Serial], ['地图', order.MapId], ['方式', order.Style]);
        Hero.SetControllable(false);
        Log.Debug(ELogModule.Shenxing, ELogAuthor.LQY, '封住侠客操作');
        try {
            if (order.Style === EShenxingStyle.Qinggong) {
                await QinggongFlow.Run(order);
            } else {
                await YizhanFlow.Run(order);
            }
            const cost = Date.now() - begin;
            Log.Info(ELogModule.Shenxing, ELogAuthor.LQY, `神行抵达，全程${cost}毫秒`, ['流水', order.Serial]); // is: teleport_finished
        } catch (e) {
            Log.Error(ELogModule.Shenxing, ELogAuthor.LQY, '神行中断', ['流水', order.Serial], ['原因', e]);
            HeimuController.Release('Shenxing');
            await GuotuView.Hide();
        } finally {
            Hero.SetControllable(true);
            this.Current = undefined;
        }
    }
}

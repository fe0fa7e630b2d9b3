import { Log, ELogModule, ELogAuthor } from 'Core/Log';
import { Hero, Land, Clock } from 'Core/Runtime';

const STEPS = [-132, 0, 132];

export class Foothold {
    public static async Settle(spot: Vector): Promise<void> {
        Hero.PlaceAt(spot);
        Log.Info(ELogModule.Role, ELogAuthor.HWJ, '侠士坐标已更新至落点', ['落点', spot]);
        Log.Info(ELogModule.Scene, ELogAuthor.HWJ, '开始载入落点周边地块');
        await Land.StreamAround(spot);
        Log.Info(ELogModule.Scene, ELogAuthor.HWJ, '落点周边地块载入完毕');
        while (!STEPS.every(x => STEPS.every(y => Land.Trace(spot, x, y)))) {
            Log.Debug(ELogModule.Scene, ELogAuthor.HWJ, '落点地面尚未就绪，稍后再行探测');
            await Clock.Sleep(50);
        }
        Log.Info(ELogModule.Scene, ELogAuthor.HWJ, '九点探测均已命中，地面可供站立'); // is: ground_confirmed
    }
}

import { Log, ELogModule, ELogAuthor } from 'Core/Log';
import { Hero, Land, Clock } from 'Core/Runtime';
import { HOLDER_REVIVAL } from '../Common/JianghuDefine';
import { InkCurtain } from '../Screen/InkCurtain';

export class CliffRescue {
    private rescuing = false;

    public async Tick(): Promise<void> {
        if (this.rescuing || Hero.Z >= Land.Abyss) return;
        this.rescuing = true;
        Log.Warn(ELogModule.Role, ELogAuthor.LQH, '侠士所处高度低于场景下限', ['高度', Hero.Z]); // is: reborn_below_min_z
        Log.Info(ELogModule.Role, ELogAuthor.LQH, '坠崖重生流程开始'); // is: reborn_started
        await InkCurtain.Lower(HOLDER_REVIVAL);
        if (Hero.SafeSpot.IsZero()) {
            Log.Error(ELogModule.Role, ELogAuthor.LQH, '重生点坐标为零，改用默认驿站'); // is: reborn_zero_point
            Hero.SafeSpot = Land.DefaultStation;
        }
        Hero.PlaceAt(Hero.SafeSpot);
        await Clock.Sleep(900);
        InkCurtain.Lift(HOLDER_REVIVAL);
        Log.Info(ELogModule.Role, ELogAuthor.LQH, '坠崖重生流程完毕'); // is: reborn_finished
        this.rescuing = false;
    }
}

import { Hero, TimerSystem, World } from '@jianghu/engine';
import { HeimuController } from '../UI/HeimuController';
import { ELogAuthor, ELogModule, Log } from '../Core/Log';

export class CliffRescue {
    private static Busy = false;

    public static async Tick(): Promise<void> {
        const z = Hero.Location.Z;
        if (this.Busy || z >= World.MinZ) return;
        this.Busy = true;
        Log.Warn(ELogModule.Hero, ELogAuthor.HF, '侠客跌出地图最低高度', ['Z', z]); // is: reborn_below_min_z
        Log.Info(ELogModule.Hero, ELogAuthor.HF, '坠崖重生开始'); // is: reborn_started
        await HeimuController.Hold('Cliff');
        let spot = Hero.LastSafeSpot;
        if (spot.IsZero()) {
            Log.Error(ELogModule.Hero, ELogAuthor.HF, '重生点是零坐标，改用出生点'); // is: reborn_zero_point
            spot = World.BirthSpot;
        }
        Hero.Place(spot);
        await TimerSystem.Wait(800);
        HeimuController.Release('Cliff');
        Log.Info(ELogModule.Hero, ELogAuthor.HF, '坠崖重生结束'); // is: reborn_finished
        this.Busy = false;
    }
}

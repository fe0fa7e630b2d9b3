import { ELogAuthor, ELogModule, Log } from '../../Kernel/Log';
import { Hero } from '../../Kernel/Services';
import { Signal } from '../Bus/Signals';
import { Bus } from '../Bus/Bus';

export class AbyssWatcher {
    constructor() {
        Bus.on(Signal.FellOut, (depth) => this.pullBack(depth));
    }

    private async pullBack(depth: number): Promise<void> {
        Log.Warn(ELogModule.Hero, ELogAuthor.DEV, '主角跌出世界下界', ['depth', depth]); // is: reborn_below_min_z
        Log.Info(ELogModule.Hero, ELogAuthor.DEV, '回溯开始'); // is: reborn_started
        if (Hero.foothold.IsZero()) {
            Log.Error(ELogModule.Hero, ELogAuthor.DEV, '回溯点是全零坐标，改用营地'); // is: reborn_zero_point
            Hero.foothold = Hero.camp;
        }
        await Bus.emit(Signal.ShadeWanted, 'abyss');
        Hero.put(Hero.foothold);
        await Bus.emit(Signal.ShadeReleased, 'abyss');
        Log.Info(ELogModule.Hero, ELogAuthor.DEV, '回溯完毕'); // is: reborn_finished
    }
}

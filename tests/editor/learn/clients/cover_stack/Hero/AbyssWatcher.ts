import { Log, ELogModule, ELogAuthor } from 'Framework/Log';
import { Clock, Hero, Scene } from 'Framework/Game';
import { ECover } from '../Ui/CoverDefine';
import { Covers } from '../Ui/CoverStackMgr';

export class AbyssWatcher {
    public async OnBelowKillZ(z: number): Promise<void> {
        Log.Warn(ELogModule.Hero, ELogAuthor.PY, '[复位] 高度低于下限', ['z', z]); // is: reborn_below_min_z
        Log.Info(ELogModule.Hero, ELogAuthor.PY, '[复位] 重生流程启动'); // is: reborn_started
        await Covers.Show(ECover.Black, 'Reborn');
        const point = Hero.SafePoint;
        if (point.IsZero()) {
            Log.Error(ELogModule.Hero, ELogAuthor.PY, '[复位] 安全点坐标全零'); // is: reborn_zero_point
        }
        Hero.Entity.TeleportTo(point.IsZero() ? Scene.BirthPoint : point);
        await Clock.Sleep(900);
        Covers.Hide(ECover.Black, 'Reborn');
        Log.Info(ELogModule.Hero, ELogAuthor.PY, '[复位] 重生流程走完'); // is: reborn_finished
    }
}

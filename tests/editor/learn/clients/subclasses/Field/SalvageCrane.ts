import { CockpitShutter } from '../Cockpit/CockpitShutter';
import { Delay, Mech, Terrain } from '../Framework';
import { ELogAuthor, ELogModule, Log } from '../Framework/Log';

export class SalvageCrane {
    public async OnBelowKillZ(z: number): Promise<void> {
        Log.Warn(ELogModule.Salvage, ELogAuthor.TB, '机体跌破战区最低高度', ['z', z]); // is: reborn_below_min_z
        Log.Info(ELogModule.Salvage, ELogAuthor.TB, '坠机回收开始'); // is: reborn_started
        await CockpitShutter.Hold('Salvage');
        const lost = Mech.SafePoint.IsZero();
        if (lost) Log.Error(ELogModule.Salvage, ELogAuthor.TB, '回收点是零点，改用出击点'); // is: reborn_zero_point
        Mech.Body.TeleportTo(lost ? Terrain.StartPoint : Mech.SafePoint);
        await Delay(1000);
        await CockpitShutter.Release('Salvage');
        Log.Info(ELogModule.Salvage, ELogAuthor.TB, '坠机回收结束，机体重新上线'); // is: reborn_finished
    }
}

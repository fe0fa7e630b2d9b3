import { Log, ELogModule, ELogAuthor, me, scene } from '../../base';
import { DarkLayer } from '../layer/DarkLayer';
import { MapJumper } from '../jump/MapJumper';

let saving = false;

export function onMoveTick(z: number): void {
    if (saving || MapJumper.task || z >= scene.minZ) return;
    Log.Warn(ELogModule.Life, ELogAuthor.DEV, '[Fall] 掉出 map, z=' + z + ' < minZ'); // is: reborn_below_min_z
    const safe = me.safePos();
    if (safe.IsZero()) {
        Log.Error(ELogModule.Life, ELogAuthor.DEV, '[Fall] safePos 是 (0,0,0)'); // is: reborn_zero_point
        return;
    }
    saving = true;
    Log.Info(ELogModule.Life, ELogAuthor.DEV, '[Fall] reborn 走起 -> ' + safe.ToString()); // is: reborn_started
    DarkLayer.ref('fall', function () {
        me.setPos(safe);
        setTimeout(function () {
            DarkLayer.unref('fall');
            saving = false;
            Log.Info(ELogModule.Life, ELogAuthor.DEV, '[Fall] reborn 收工'); // is: reborn_finished
        }, 800);
    });
}

import { EvtBus, RoleMgr, TmrMgr } from '@base/mgrs';
import { Evt } from '../Def/EvtDef';
import { ELogAuthor, ELogModule, Log } from '../Base/Log';

export class RvMgr {
    init(): void {
        EvtBus.on(Evt.FallOut, this.onFall, this);
    }

    private onFall(z: number): void {
        Log.Warn(ELogModule.Role, ELogAuthor.MH, '[RvMgr] 掉到最低Z以下', ['z', z]); // is: reborn_below_min_z
        Log.Info(ELogModule.Role, ELogAuthor.MH, '[RvMgr] 摔落复活走起'); // is: reborn_started
        EvtBus.emit(Evt.BlkAdd, 'rv');
        TmrMgr.once(1000, () => {
            RoleMgr.me.setPos(RoleMgr.me.safePos);
            EvtBus.emit(Evt.BlkDel, 'rv');
            Log.Info(ELogModule.Role, ELogAuthor.MH, '[RvMgr] 摔落复活完事'); // is: reborn_finished
        });
    }
}

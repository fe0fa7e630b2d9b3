import { EvtBus, RoleMgr, ScnMgr, TmrMgr } from '@base/mgrs';
import { Evt, TpData } from '../Def/EvtDef';
import { ELogAuthor, ELogModule, Log } from '../Base/Log';

export class TpLandMgr {
    init(): void {
        EvtBus.on(Evt.TpCoverOk, this.onCoverOk, this);
    }

    private onCoverOk(d: TpData): void {
        RoleMgr.me.setPos(d.pos);
        Log.Info(ELogModule.Scn, ELogAuthor.MH, '主角坐标已设到落点', ['sn', d.sn]);
        const warnTmr = TmrMgr.loop(100000, () => {
            Log.Error(ELogModule.Scn, ELogAuthor.MH, 'Tp卡住了，还在等地块', ['sn', d.sn]); // is: stall_alarm
        });
        ScnMgr.stream(d.scnId, d.pos, () => {
            Log.Info(ELogModule.Scn, ELogAuthor.MH, '地块流送ok', ['scnId', d.scnId]);
            const tmr = TmrMgr.loop(50, () => {
                if (!ScnMgr.rayGrid(d.pos)) return;
                TmrMgr.kill(tmr);
                TmrMgr.kill(warnTmr);
                Log.Info(ELogModule.Scn, ELogAuthor.MH, '踩地检测过了'); // is: ground_confirmed
                EvtBus.emit(Evt.TpLanded, d);
            });
        });
    }
}

import { EvtBus, UIMgr } from '@base/mgrs';
import { Evt } from '../Def/EvtDef';
import { ELogAuthor, ELogModule, Log } from '../Base/Log';

export class DlgMgr {
    play(dlgId: number): void {
        Log.Info(ELogModule.Dlg, ELogAuthor.WJ, '[DlgMgr] 剧情开播', ['dlgId', dlgId]);
        EvtBus.emit(Evt.BlkAdd, 'dlg');
        UIMgr.playDlg(dlgId, () => {
            EvtBus.emit(Evt.BlkDel, 'dlg');
            Log.Info(ELogModule.Dlg, ELogAuthor.WJ, '[DlgMgr] 剧情播完', ['dlgId', dlgId]);
        });
    }
}

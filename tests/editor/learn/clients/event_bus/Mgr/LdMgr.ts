import { CfgMgr, EvtBus, UIMgr } from '@base/mgrs';
import { Evt } from '../Def/EvtDef';
import { ELogAuthor, ELogModule, Log } from '../Base/Log';

export class LdMgr {
    static showing = false;

    init(): void {
        EvtBus.on(Evt.LdShow, this.onShow, this);
        EvtBus.on(Evt.LdHide, this.onHide, this);
    }

    private onShow(src: string): void {
        if (LdMgr.showing) {
            Log.Debug(ELogModule.UI, ELogAuthor.QQ, '[LdMgr] 读条页已经在了，复用');
            EvtBus.emit(Evt.LdShown);
            return;
        }
        const bg = CfgMgr.randLdBg();
        Log.Info(ELogModule.UI, ELogAuthor.QQ, '[LdMgr] 随机读条底图', ['bg', bg]);
        UIMgr.show('LdPnl', bg, () => {
            LdMgr.showing = true;
            Log.Info(ELogModule.UI, ELogAuthor.QQ, '[LdMgr] 读条页弹出', ['src', src]); // is: loading_opened
            EvtBus.emit(Evt.LdShown);
        });
    }

    private onHide(): void {
        if (!LdMgr.showing) return;
        LdMgr.showing = false;
        UIMgr.hide('LdPnl');
        Log.Info(ELogModule.UI, ELogAuthor.QQ, '[LdMgr] 读条页关掉'); // is: loading_closed
    }
}

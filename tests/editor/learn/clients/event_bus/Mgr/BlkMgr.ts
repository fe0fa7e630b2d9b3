import { EvtBus, UIMgr } from '@base/mgrs';
import { Evt } from '../Def/EvtDef';
import { LdMgr } from './LdMgr';
import { ELogAuthor, ELogModule, Log } from '../Base/Log';

export class BlkMgr {
    private refs: Record<string, boolean> = {};

    init(): void {
        EvtBus.on(Evt.BlkAdd, this.onAdd, this);
        EvtBus.on(Evt.BlkDel, this.onDel, this);
    }

    private get cnt(): number {
        return Object.keys(this.refs).length;
    }

    private onAdd(src: string): void {
        Log.Debug(ELogModule.UI, ELogAuthor.QQ, '[BlkMgr] 收到BlkAdd事件', ['src', src]);
        if (LdMgr.showing) {
            Log.Info(ELogModule.UI, ELogAuthor.QQ, '[BlkMgr] 读条中，黑屏略过', ['src', src]); // is: black_skipped
            return;
        }
        if (this.refs[src]) {
            Log.Warn(ELogModule.UI, ELogAuthor.QQ, '[BlkMgr] 同一来源重复上黑', ['src', src]);
            return;
        }
        this.refs[src] = true;
        UIMgr.show('BlkPnl');
        Log.Info(ELogModule.UI, ELogAuthor.QQ, '[BlkMgr] 上黑', ['src', src], ['ref', this.cnt]); // is: black_opened
    }

    private onDel(src: string): void {
        if (!this.refs[src]) return;
        delete this.refs[src];
        if (this.cnt === 0) UIMgr.hide('BlkPnl');
        Log.Info(ELogModule.UI, ELogAuthor.QQ, '[BlkMgr] 下黑', ['src', src], ['ref', this.cnt]); // is: black_closed
    }
}

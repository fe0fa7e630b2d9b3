import { EvtBus, NetMgr, TmrMgr } from '@base/mgrs';
import { Evt, TpData } from '../Def/EvtDef';
import { ELogAuthor, ELogModule, Log } from '../Base/Log';

const GAP_SEC = [5, 5, 10, 20, 40];

export class RdyMgr {
    private tmr = 0;

    init(): void {
        EvtBus.on(Evt.TpLanded, (d: TpData) => this.snd(d.mvVer, 0));
        NetMgr.on('ScLdDone', this.onAck, this);
    }

    private snd(ver: number, cnt: number): void {
        if (cnt >= GAP_SEC.length) {
            Log.Error(ELogModule.Net, ELogAuthor.MH, '加载完成包补发到上限，不发了', ['ver', ver]); // is: load_done_gave_up
            return;
        }
        NetMgr.send('CsLdDone', { ver });
        if (cnt === 0) {
            Log.Info(ELogModule.Net, ELogAuthor.MH, 'C2S 加载完成', ['ver', ver]); // is: load_done_sent
        } else {
            Log.Warn(ELogModule.Net, ELogAuthor.MH, `C2S 加载完成 补发第${cnt}次`, ['ver', ver]); // is: load_done_sent
        }
        this.tmr = TmrMgr.once(GAP_SEC[cnt] * 1000, () => this.snd(ver, cnt + 1));
    }

    private onAck(msg: { ver: number }): void {
        TmrMgr.kill(this.tmr);
        Log.Info(ELogModule.Net, ELogAuthor.MH, 'S2C 加载完成Ack', ['ver', msg.ver]); // is: load_done_answered
        EvtBus.emit(Evt.RdyAck);
    }
}

import { CfgMgr, EvtBus, NetMgr, RoleMgr, ScnMgr, TmrMgr } from '@base/mgrs';
import { Evt, TpData, TpKind } from '../Def/EvtDef';
import { WfMskMgr } from './WfMskMgr';
import { ELogAuthor, ELogModule, Log } from '../Base/Log';

export class TpMgr {
    private cur: TpData | null = null;

    init(): void {
        EvtBus.on(Evt.TpNtf, this.onTpNtf, this);
        EvtBus.on(Evt.LdShown, this.onLdShown, this);
        EvtBus.on(Evt.RdyAck, this.onRdyAck, this);
    }

    reqTp(ptId: number): void {
        this.log('请求Tp', ['ptId', ptId]); // is: teleport_requested
        NetMgr.req('CsTp', { ptId }, (ret: number) => {
            this.log('Tp请求回包', ['ret', ret]); // is: teleport_answered
        });
    }

    private onTpNtf(d: TpData): void {
        if (!CfgMgr.hasScn(d.scnId)) {
            Log.Error(ELogModule.Tp, ELogAuthor.ZK, `Tp失败，场景${d.scnId}没配表`);
            return;
        }
        this.cur = d;
        this.log(`Tp走起 sn=${d.sn} 类型=${d.kind}`); // is: teleport_started
        RoleMgr.me.lock();
        this.log('主角禁操作');
        if (d.kind === TpKind.Ld) {
            EvtBus.emit(Evt.LdShow, 'tp');
        } else if (d.kind === TpKind.Blk) {
            EvtBus.emit(Evt.BlkAdd, 'tp');
            TmrMgr.once(300, () => EvtBus.emit(Evt.TpCoverOk, d));
        } else {
            this.doWf(d);
        }
    }

    // Wf = 无缝
    private doWf(d: TpData): void {
        const dis = RoleMgr.me.meterTo(d.pos);
        if (d.useMsk) WfMskMgr.open();
        if (dis > 100 && !ScnMgr.streaming) {
            this.log(`无缝Tp距离${dis}m超限，转读条`); // is: loading_promoted
            EvtBus.emit(Evt.LdShow, 'wf');
            return;
        }
        this.log(`无缝Tp距离${dis}m，不用读条`);
        EvtBus.emit(Evt.TpCoverOk, d);
    }

    private onLdShown(): void {
        if (!this.cur) return;
        WfMskMgr.close();
        EvtBus.emit(Evt.TpCoverOk, this.cur);
    }

    private onRdyAck(): void {
        const d = this.cur;
        if (!d) {
            Log.Warn(ELogModule.Tp, ELogAuthor.ZK, '[TpMgr] 没在Tp却收到放行事件');
            return;
        }
        this.cur = null;
        WfMskMgr.close();
        EvtBus.emit(Evt.BlkDel, 'tp');
        EvtBus.emit(Evt.LdHide);
        RoleMgr.me.unlock();
        this.log('主角恢复操作');
        this.log(`Tp完事 sn=${d.sn}`); // is: teleport_finished
        EvtBus.emit(Evt.TpEnd, d);
    }

    private log(msg: string, ...kv: [string, unknown][]): void {
        Log.Info(ELogModule.Tp, ELogAuthor.ZK, '[TpMgr] ' + msg, ...kv);
    }
}

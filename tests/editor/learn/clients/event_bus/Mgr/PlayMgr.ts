import { EvtBus, NetMgr, RoleMgr, UIMgr } from '@base/mgrs';
import { Evt, TpData } from '../Def/EvtDef';
import { ELogAuthor, ELogModule, Log } from '../Base/Log';

export class PlayMgr {
    init(): void {
        EvtBus.on(Evt.TpEnd, this.onTpEnd, this);
        NetMgr.on('ScFbMatch', this.onFbMatch, this);
    }

    gather(resId: number): void {
        Log.Info(ELogModule.Play, ELogAuthor.WJ, '采集读条开始', ['resId', resId]);
        RoleMgr.me.cast(2000, () => {
            Log.Info(ELogModule.Play, ELogAuthor.WJ, '采集读条结束', ['resId', resId]);
            NetMgr.req('CsGatherDone', { resId }, (ret: number) => {
                Log.Info(ELogModule.Net, ELogAuthor.WJ, 'S2C 采集完成Ack', ['ret', ret]);
            });
            Log.Info(ELogModule.Net, ELogAuthor.WJ, 'C2S 采集完成', ['resId', resId]);
        });
    }

    block(uid: number): void {
        NetMgr.send('CsBlock', { uid });
        Log.Info(ELogModule.Play, ELogAuthor.WJ, '拉黑玩家', ['uid', uid]);
    }

    showReward(itemId: number): void {
        UIMgr.show('RwdPnl', itemId);
        Log.Info(ELogModule.UI, ELogAuthor.QQ, '奖励页弹出，背景蒙版 开', ['itemId', itemId]);
    }

    onTpItemCd(itemId: number): void {
        UIMgr.refreshSlot(itemId);
        Log.Info(ELogModule.Play, ELogAuthor.WJ, 'Tp符CD结束', ['itemId', itemId]);
    }

    private onFbMatch(): void {
        Log.Info(ELogModule.Play, ELogAuthor.WJ, '副本匹配上了，等服务器Tp');
        EvtBus.emit(Evt.LdShow, 'fb');
    }

    private onTpEnd(d: TpData): void {
        UIMgr.refreshMiniMap(d.scnId);
        Log.Info(ELogModule.UI, ELogAuthor.QQ, '小地图重刷图标', ['scnId', d.scnId]);
    }
}

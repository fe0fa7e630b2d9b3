import * as UE from 'ue';
import { NetMgr, RoleMgr, UIMgr } from '@base/mgrs';
import { LdMgr } from './LdMgr';
import { ELogAuthor, ELogModule, Log } from '../Base/Log';

export class TeamMgr {
    init(): void {
        NetMgr.on('ScMateTp', this.onMateTp, this);
        NetMgr.on('ScTeamCall', this.onCall, this);
        NetMgr.on('ScMateOffline', this.onOffline, this);
    }

    private onMateTp(m: { uid: number; pos: UE.Vector }): void {
        const mate = RoleMgr.find(m.uid);
        if (!mate) {
            Log.Debug(ELogModule.Team, ELogAuthor.WJ, '[TeamMgr] 队友不在视野，Tp不处理', ['uid', m.uid]);
            return;
        }
        mate.setPos(m.pos);
        Log.Info(ELogModule.Team, ELogAuthor.WJ, '[TeamMgr] 队友Tp到位', ['uid', m.uid]);
        mate.reloadSkin(() => {
            Log.Info(ELogModule.Team, ELogAuthor.WJ, '[TeamMgr] 队友外观加载完成', ['uid', m.uid]);
        });
    }

    private onCall(m: { uid: number }): void {
        if (LdMgr.showing) {
            Log.Info(ELogModule.Team, ELogAuthor.WJ, '[TeamMgr] 读条中，召集弹窗略过');
            return;
        }
        Log.Info(ELogModule.Team, ELogAuthor.WJ, '[TeamMgr] 召集确认页弹出', ['uid', m.uid]);
        UIMgr.confirm('CallPnl', (ok: boolean) => {
            Log.Info(ELogModule.Team, ELogAuthor.WJ, '[TeamMgr] 召集确认页关掉', ['ok', ok]);
            NetMgr.send('CsTeamCallRet', { ok });
            Log.Info(ELogModule.Net, ELogAuthor.WJ, 'C2S 召集答复', ['ok', ok]);
        });
    }

    private onOffline(m: { uid: number }): void {
        UIMgr.greyHead(m.uid);
        Log.Warn(ELogModule.Team, ELogAuthor.WJ, '[TeamMgr] 队友掉线，头像置灰', ['uid', m.uid]);
    }
}

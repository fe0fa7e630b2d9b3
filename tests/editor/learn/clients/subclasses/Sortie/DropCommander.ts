import { Clock, Link, Mech } from '../Framework';
import { CatapultProgram } from './CatapultProgram';
import { GlideProgram } from './GlideProgram';
import { EDropMode, IDropTicket } from './SortieConst';
import { DropError, DropInfo } from './SortieLog';

/** 机体投送（传送）总入口 */
export class DropCommander {
    public static readonly Inst = new DropCommander();
    private Ticket?: IDropTicket;

    public async Apply(beacon: number): Promise<void> {
        if (Mech.Overheated) {
            DropInfo('机体过热，暂不能发起跃迁');
            return;
        }
        DropInfo('向母舰申请跃迁', ['信标', beacon]); // is: teleport_requested
        const rsp = await Link.Ask('WarpApply', { beacon });
        DropInfo('母舰已批复跃迁申请', ['信标', beacon], ['结果', rsp?.ret]); // is: teleport_answered
    }

    public async OnTicket(ticket: IDropTicket): Promise<void> {
        if (this.Ticket) {
            DropError('上一次跃迁尚未结束，丢弃新指令', ['序号', ticket.Serial]);
            return;
        }
        this.Ticket = ticket;
        const t0 = Clock.Ms;
        DropInfo('跃迁程序启动', ['序号', ticket.Serial], ['模式', ticket.Mode], ['航程', ticket.Range]); // is: teleport_started
        Mech.Stick.Lock();
        DropInfo('操纵杆已锁死');
        const program = ticket.Mode === EDropMode.Glide ? new GlideProgram(ticket) : new CatapultProgram(ticket);
        const ok = await program.Run().then(() => true, () => false);
        Mech.Stick.Unlock();
        DropInfo('操纵权交还驾驶员');
        this.Ticket = undefined;
        if (ok) {
            DropInfo(`跃迁全程完毕，用时${Clock.Ms - t0}毫秒`, ['序号', ticket.Serial]); // is: teleport_finished
        } else {
            DropError('跃迁中断', ['序号', ticket.Serial]);
        }
    }
}

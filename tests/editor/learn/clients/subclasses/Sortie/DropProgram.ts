import { Delay, Mech, Radar, Terrain } from '../Framework';
import { ReadyReporter } from './ReadyReporter';
import { IDropTicket } from './SortieConst';
import { DropError, DropInfo } from './SortieLog';

export abstract class DropProgram {
    public constructor(protected readonly Ticket: IDropTicket) {}

    protected abstract Cover(): Promise<void>;
    protected abstract Reveal(): Promise<void>;

    public async Run(): Promise<void> {
        await this.Cover();
        Mech.Body.TeleportTo(this.Ticket.Point);
        DropInfo('机体坐标已写入', ['落点', this.Ticket.Point.ToString()]);
        DropInfo('等待战区地块流入');
        await Terrain.StreamTo(this.Ticket.Point);
        DropInfo('战区地块到齐');
        let scans = 1;
        for (; !Radar.NinePoint(this.Ticket.Point); scans++) {
            if (scans % 2000 === 0) DropError(`着陆雷达已空扫${scans / 20}秒，跃迁疑似卡死`); // is: stall_alarm
            await Delay(50);
        }
        DropInfo('着陆雷达九点全中', ['扫描次数', scans]); // is: ground_confirmed
        await ReadyReporter.Report(this.Ticket.Stamp);
        await this.Reveal();
    }
}

import { ELogModule, ELogAuthor } from 'framework/Log';
import { avatar, pause, terrain } from 'framework/Game';
import { Journal } from '../base/Journal';
import { CheckIn } from './CheckIn';
import { Ticket } from './Ticket';

const journal = new Journal(ELogModule.Scene, ELogAuthor.DL);

export class Landing {
    busy = false;
    private readonly checkIn = new CheckIn();

    async settle(ticket: Ticket): Promise<void> {
        avatar.place(ticket.spot);
        journal.trace('角色已摆到目的地', ['坐标', ticket.spot]);
        this.busy = true;
        journal.note('目的地周边地块开始加载');
        await terrain.fetchAround(ticket.spot);
        this.busy = false;
        journal.note('目的地周边地块加载完毕');
        for (let round = 1; !terrain.canStand(ticket.spot); round++) {
            if (round % 2000 === 0) {
                journal.fault('又过了100秒,脚下还是空的', ['坐标', ticket.spot]); // is: stall_alarm
            }
            await pause(50);
        }
        journal.note('脚下站得住了'); // is: ground_confirmed
        await this.checkIn.report(ticket.stamp);
    }
}

import { ELogModule, ELogAuthor } from 'framework/Log';
import { server } from 'framework/Game';
import { Journal } from '../base/Journal';
import { travelOptions } from './Ticket';

const journal = new Journal(ELogModule.Net, ELogAuthor.DL);

export class CheckIn {
    async report(stamp: number): Promise<void> {
        const waits = travelOptions.checkInWaits;
        for (let attempt = 1; attempt <= waits.length; attempt++) {
            if (!server.online) {
                journal.caution('连接已断,就绪上报取消', ['版本', stamp]);
                return;
            }
            journal.note(`告知服务器本端已就绪,第${attempt}次`, ['版本', stamp]); // is: load_done_sent
            const reply = await server.ask('ClientReady', { stamp }, waits[attempt - 1]);
            if (reply) {
                journal.note('服务器确认了就绪上报', ['版本', stamp], ['错误码', reply.code]); // is: load_done_answered
                return;
            }
        }
        journal.fault('就绪上报始终无人应答,放弃', ['版本', stamp]); // is: load_done_gave_up
    }
}

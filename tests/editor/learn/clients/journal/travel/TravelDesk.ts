import { ELogModule, ELogAuthor } from 'framework/Log';
import { avatar, server } from 'framework/Game';
import { Journal } from '../base/Journal';
import { curtain } from '../screen/Curtain';
import { waitPage } from '../screen/WaitPage';
import { QuickHop } from './QuickHop';
import { Landing } from './Landing';
import { Ticket, travelOptions } from './Ticket';

const journal = new Journal(ELogModule.Travel, ELogAuthor.MXY);

export class TravelDesk {
    private readonly landing = new Landing();
    private readonly hop = new QuickHop(this.landing);

    async book(no: number): Promise<void> {
        journal.note('向服务器申请快速旅行', ['站点', no]); // is: teleport_requested
        const reply = await server.ask('BookTravel', { no });
        journal.note('旅行申请有结果了', ['错误码', reply.code]); // is: teleport_answered
    }

    applyOptions(value: boolean): void {
        travelOptions.preferWaitPage = value;
        journal.note('远程配置更新:是否优先使用加载页', ['值', value]);
    }

    async depart(ticket: Ticket): Promise<void> {
        const since = Date.now();
        journal.note('玩家启程', ['站点', ticket.no], ['起因', ticket.cause]); // is: teleport_started
        avatar.freeze();
        journal.trace('角色操作已冻结');
        const arrived = await this.carry(ticket);
        avatar.thaw();
        journal.trace('角色操作已解冻');
        if (!arrived) {
            journal.fault('演出需要的黑幕拉不起来,旅行作废', ['站点', ticket.no]);
            return;
        }
        const spent = Date.now() - since;
        journal.note('玩家抵达,本次旅行结束', ['站点', ticket.no], ['毫秒', spent]); // is: teleport_finished
    }

    private async carry(ticket: Ticket): Promise<boolean> {
        if (ticket.style === 'quick') {
            await this.hop.go(ticket);
        } else if (ticket.style === 'full' && travelOptions.preferWaitPage) {
            await waitPage.present('旅行');
            await this.landing.settle(ticket);
            await waitPage.dismiss();
        } else {
            const insist = ticket.style === 'show';
            if (!(await curtain.hold('旅行', insist)) && insist) {
                return false;
            }
            await this.landing.settle(ticket);
            curtain.letGo('旅行');
        }
        return true;
    }
}

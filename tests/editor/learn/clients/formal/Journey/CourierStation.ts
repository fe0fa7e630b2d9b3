import { Log, ELogModule, ELogAuthor } from 'Core/Log';
import { Wire, Hero, Clock } from 'Core/Runtime';
import { EJourneyKind, IJourney } from '../Common/JianghuDefine';
import { CarriageRoute } from './CarriageRoute';
import { LightfootRoute } from './LightfootRoute';

export class CourierStation {
    private static current?: IJourney;

    public static async Hire(station: number): Promise<void> {
        if (Hero.InCombat) {
            Log.Warn(ELogModule.Journey, ELogAuthor.LQH, '侠士处于战斗状态，不予受理传送申请');
            return;
        }
        Log.Info(ELogModule.Journey, ELogAuthor.LQH, '已向服务器提交驿站传送申请', ['驿站', station]); // is: teleport_requested
        const reply = await Wire.Ask('HireCourier', { station });
        Log.Info(ELogModule.Journey, ELogAuthor.LQH, '驿站传送申请已获答复', ['返回码', reply.retcode]); // is: teleport_answered
    }

    public static async Depart(journey: IJourney): Promise<void> {
        if (this.current) {
            Log.Warn(ELogModule.Journey, ELogAuthor.LQH, '前次传送尚未结束，本次通知暂缓处理', ['序号', journey.serial]);
            Clock.After(500, () => this.Depart(journey));
            return;
        }
        this.current = journey;
        const begin = Clock.Now();
        Log.Info(ELogModule.Journey, ELogAuthor.LQH, '侠士启程，传送流程正式开始', // is: teleport_started
            ['序号', journey.serial], ['方式', journey.kind], ['缘由', journey.cause]);
        const alarm = Clock.Every(100000, () => {
            Log.Error(ELogModule.Journey, ELogAuthor.LQH, '传送历时过久仍未完成，请予排查', ['序号', journey.serial]); // is: stall_alarm
        });
        Hero.Restrain();
        Log.Info(ELogModule.Role, ELogAuthor.LQH, '侠士行动已受限制');
        try {
            await (journey.kind === EJourneyKind.Lightfoot ? new LightfootRoute() : new CarriageRoute()).Walk(journey);
            const cost = Clock.Now() - begin;
            Log.Info(ELogModule.Journey, ELogAuthor.LQH, '侠士已抵达目的地，传送流程全部完毕', ['序号', journey.serial], ['历时', cost]); // is: teleport_finished
        } catch (error) {
            Log.Error(ELogModule.Journey, ELogAuthor.LQH, '传送因异常而中止：' + error);
        } finally {
            alarm.Stop();
            Hero.Release();
            Log.Info(ELogModule.Role, ELogAuthor.LQH, '侠士行动限制已解除');
            this.current = undefined;
        }
    }
}

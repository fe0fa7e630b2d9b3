import { Log, ELogModule, ELogAuthor } from 'Framework/Log';
import { Clock, Hero, Scene } from 'Framework/Game';
import { ShiftTicket } from './ShiftTicket';

export class ShiftLanding {
    public static async Settle(ticket: ShiftTicket): Promise<void> {
        const alarm = Clock.Every(100000, () => {
            Log.Error(ELogModule.Shift, ELogAuthor.XL, '[落地] 又等了100秒仍未就绪', ['serial', ticket.serial]); // is: stall_alarm
        });
        Log.Info(ELogModule.Shift, ELogAuthor.XL, '[落地] 流送发起');
        const cells = await Scene.Stream(ticket.dest);
        Log.Info(ELogModule.Shift, ELogAuthor.XL, '[落地] 流送到齐', ['cells', cells]);
        while (!Scene.NineRaysHit(ticket.dest)) {
            await Clock.Sleep(50);
        }
        Log.Info(ELogModule.Shift, ELogAuthor.XL, '[落地] 贴地检测通过'); // is: ground_confirmed
        Hero.Entity.TeleportTo(ticket.dest);
        Log.Debug(ELogModule.Shift, ELogAuthor.XL, '[落地] 主角坐标已写入', ['z', ticket.dest.Z]);
        Clock.Cancel(alarm);
    }
}

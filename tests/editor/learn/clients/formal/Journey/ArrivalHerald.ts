import { Log, ELogModule, ELogAuthor } from 'Core/Log';
import { Wire } from 'Core/Runtime';
import { REPORT_GAPS } from '../Common/JianghuDefine';

export class ArrivalHerald {
    public static async Announce(stamp: number): Promise<void> {
        for (let attempt = 1; attempt <= REPORT_GAPS.length; attempt++) {
            if (!Wire.Connected) {
                Log.Warn(ELogModule.Net, ELogAuthor.HWJ, '连接已断开，就绪通报予以撤销');
                return;
            }
            if (attempt === 1) {
                Log.Info(ELogModule.Net, ELogAuthor.HWJ, '已向服务器呈报本端场景就绪', ['移动版本', stamp]); // is: load_done_sent
            } else {
                Log.Warn(ELogModule.Net, ELogAuthor.HWJ, `就绪通报未获回执，现予第${attempt}次呈报`, ['移动版本', stamp]); // is: load_done_sent
            }
            const reply = await Wire.Ask('SameSceneReady', { serverMoveVersion: stamp }, REPORT_GAPS[attempt - 1]);
            if (reply) {
                Log.Info(ELogModule.Net, ELogAuthor.HWJ, '场景就绪通报已获服务器回执', ['返回码', reply.retcode]); // is: load_done_answered
                return;
            }
        }
        Log.Error(ELogModule.Net, ELogAuthor.HWJ, '就绪通报五次均无回执，不再呈报', ['移动版本', stamp]); // is: load_done_gave_up
    }
}

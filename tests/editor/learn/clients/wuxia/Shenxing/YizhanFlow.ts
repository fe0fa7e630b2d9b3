import { Hero } from '@jianghu/engine';
import { EShenxingStyle, IShenxingOrder } from './ShenxingDefine';
import { Landing } from './Landing';
import { HeimuController } from '../UI/HeimuController';
import { GuotuView } from '../UI/GuotuView';
import { ELogAuthor, ELogModule, Log } from '../Core/Log';

export class YizhanFlow {
    public static async Run(order: IShenxingOrder): Promise<void> {
        const dream = order.Style === EShenxingStyle.Rumeng;
        if (dream) {
            Log.Info(ELogModule.Shenxing, ELogAuthor.LQY, '入梦表现，本次选用黑幕过渡');
            await HeimuController.Hold('Shenxing');
        } else {
            Log.Info(ELogModule.Shenxing, ELogAuthor.LQY, '播放车夫扬鞭动作');
            await Hero.PlayMontage('AM_Yizhan_Leave');
            await GuotuView.Show(order.MapId);
        }
        await Landing.Settle(order);
        if (dream) HeimuController.Release('Shenxing');
        await GuotuView.Hide();
    }
}

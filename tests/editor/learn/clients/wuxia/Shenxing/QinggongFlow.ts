import * as UE from 'ue';
import { GameSetting, Hero, World } from '@jianghu/engine';
import { FAR_METERS, IShenxingOrder } from './ShenxingDefine';
import { Landing } from './Landing';
import { GuotuView } from '../UI/GuotuView';
import { ELogAuthor, ELogModule, Log } from '../Core/Log';

export class QinggongFlow {
    private static MistOn = false;

    public static async Run(order: IShenxingOrder): Promise<void> {
        const meters = Math.round(UE.Vector.Dist(Hero.Location, order.Dest) / 100);
        Log.Debug(ELogModule.Shenxing, ELogAuthor.LQY, '同图神行测距', ['米', meters]);
        if (GameSetting.MistEnabled) {
            this.RaiseMist();
        }
        const far = meters > FAR_METERS && !World.IsStreaming;
        if (far) {
            Log.Info(ELogModule.Shenxing, ELogAuthor.LQY, `路程过远(${meters}米)，无缝神行改走过图界面`); // is: loading_promoted
            await GuotuView.Show(order.MapId);
            this.ClearMist();
        }
        await Landing.Settle(order);
        this.ClearMist();
        if (far) {
            await GuotuView.Hide();
        }
    }

    private static RaiseMist(): void {
        this.MistOn = true;
        Hero.Camera.PlayEffect('FX_Yunwu');
        Log.Info(ELogModule.Shenxing, ELogAuthor.TXM, '云雾遮罩升起'); // is: seamless_mask_opened
    }

    private static ClearMist(): void {
        if (!this.MistOn) return;
        this.MistOn = false;
        Hero.Camera.StopEffect('FX_Yunwu');
        Log.Info(ELogModule.Shenxing, ELogAuthor.TXM, '云雾遮罩散去'); // is: seamless_mask_closed
    }
}

import { UiManager } from '@jianghu/engine';
import { GuotuView } from './GuotuView';
import { ELogAuthor, ELogModule, Log } from '../Core/Log';

export class HeimuController {
    private static readonly Holders = new Set<string>();

    public static async Hold(who: string): Promise<void> {
        if (GuotuView.Visible) {
            Log.Info(ELogModule.UI, ELogAuthor.TXM, '过图界面还在，这次不拉黑幕', ['持有者', who]); // is: black_skipped
            return;
        }
        if (this.Holders.has(who)) {
            Log.Warn(ELogModule.UI, ELogAuthor.TXM, '重复申请黑幕，不再计数', ['持有者', who]);
            return;
        }
        this.Holders.add(who);
        Log.Info(ELogModule.UI, ELogAuthor.TXM, '拉上黑幕', ['持有者', who], ['层数', this.Holders.size]); // is: black_opened
        await UiManager.Open('WBP_Heimu');
        Log.Debug(ELogModule.UI, ELogAuthor.TXM, '黑幕晕染动画播完');
    }

    public static Release(who: string): void {
        if (!this.Holders.delete(who)) {
            Log.Debug(ELogModule.UI, ELogAuthor.TXM, '未持有黑幕，无需撤下', ['持有者', who]);
            return;
        }
        Log.Info(ELogModule.UI, ELogAuthor.TXM, '撤下黑幕', ['持有者', who], ['层数', this.Holders.size]); // is: black_closed
        if (this.Holders.size === 0) UiManager.Close('WBP_Heimu');
    }
}

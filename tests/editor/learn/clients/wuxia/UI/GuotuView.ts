import { Tables, UiManager } from '@jianghu/engine';
import { ELogAuthor, ELogModule, Log } from '../Core/Log';

export class GuotuView {
    public static Visible = false;

    public static async Show(mapId: number): Promise<void> {
        if (this.Visible) return;
        const poem = Tables.Poem.Pick(mapId);
        Log.Debug(ELogModule.UI, ELogAuthor.TXM, '过图界面选取题诗', ['编号', poem]);
        if (!(await UiManager.Open('WBP_Guotu', poem))) {
            Log.Error(ELogModule.UI, ELogAuthor.TXM, '过图界面打开失败', ['地图', mapId]);
            return;
        }
        this.Visible = true;
        Log.Info(ELogModule.UI, ELogAuthor.TXM, '过图界面已展开', ['地图', mapId]); // is: loading_opened
    }

    public static async Hide(): Promise<void> {
        if (!this.Visible) return;
        Log.Debug(ELogModule.UI, ELogAuthor.TXM, '过图进度条补满');
        await UiManager.Close('WBP_Guotu');
        this.Visible = false;
        Log.Info(ELogModule.UI, ELogAuthor.TXM, '过图界面已收起'); // is: loading_closed
    }
}

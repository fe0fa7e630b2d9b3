import { UiManager } from '@jianghu/engine';
import { HeimuController } from '../UI/HeimuController';
import { GuotuView } from '../UI/GuotuView';
import { ELogAuthor, ELogModule, Log } from '../Core/Log';

export class Qiyu {
    public static async Play(plotId: number): Promise<void> {
        Log.Info(ELogModule.Plot, ELogAuthor.SY, '奇遇剧情开演', ['剧情', plotId]);
        await HeimuController.Hold('Plot');
        Log.Info(ELogModule.Plot, ELogAuthor.SY, '黑幕旁白逐字显示', ['剧情', plotId]);
        await UiManager.Narrate(plotId);
        HeimuController.Release('Plot');
        Log.Info(ELogModule.Plot, ELogAuthor.SY, '奇遇剧情落幕', ['剧情', plotId]);
    }

    public static async EnterMijing(mapId: number): Promise<void> {
        Log.Info(ELogModule.Plot, ELogAuthor.SY, '秘境队伍集结完毕，等待服务器拉人', ['地图', mapId]);
        await GuotuView.Show(mapId);
    }
}

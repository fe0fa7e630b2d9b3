import { Hero, Net, Tables, UiManager, World } from '@jianghu/engine';
import { ELogAuthor, ELogModule, Log } from '../Core/Log';

export class JianghuListener {
    public static OnEscortStart(cartId: number): void {
        Log.Info(ELogModule.Escort, ELogAuthor.SY, '镖车启程', ['镖车', cartId]);
        UiManager.Track(cartId);
    }

    public static OnEscortArrive(cartId: number): void {
        UiManager.Untrack(cartId);
        Log.Info(ELogModule.Escort, ELogAuthor.SY, '镖车抵达，等待交镖', ['镖车', cartId]);
    }

    public static async ReadyForDuel(arena: number): Promise<void> {
        Log.Info(ELogModule.Net, ELogAuthor.SY, '上报擂台就位', ['擂台', arena]);
        await Net.Call('C2S_DuelReady', { arena });
        Log.Info(ELogModule.Net, ELogAuthor.SY, '服务器已确认擂台席位', ['擂台', arena]);
    }

    public static OnStationFound(stationId: number): void {
        Tables.Station.Unlock(stationId);
        Log.Info(ELogModule.Shenxing, ELogAuthor.LQY, '神行驿站已点亮', ['驿站', stationId]);
    }

    public static OnWeather(density: number): void {
        World.SetFog(density);
        Log.Info(ELogModule.Scene, ELogAuthor.HF, '山间晨雾渐起', ['浓度', density]);
    }

    public static async BrowseBlackMarket(): Promise<void> {
        const view = await UiManager.Open('WBP_Heishi');
        Log.Info(ELogModule.UI, ELogAuthor.TXM, '黑市界面已展开');
        await view.Closed;
        Log.Info(ELogModule.UI, ELogAuthor.TXM, '黑市界面已收起');
    }

    public static OnVeilToggle(worn: boolean): void {
        Hero.SetPart('Veil', worn);
        Log.Info(ELogModule.Hero, ELogAuthor.SY, worn ? '戴上蒙面' : '摘下蒙面');
    }
}

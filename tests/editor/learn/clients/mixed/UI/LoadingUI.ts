export class LoadingUI {
  public static Show(): void {
    Log.Info(ELogModule.UI, ELogAuthor.ABC, 'LoadingUI.Show'); // is: loading_opened
  }
  public static Hide(): void {
    Log.Info(ELogModule.UI, ELogAuthor.ABC, 'LoadingUI.Hide'); // is: loading_closed
  }
  public static ShowTips(): void {
    Log.Info(ELogModule.UI, ELogAuthor.ABC, 'LoadingUI.ShowTips');
  }
}
export class NetWaitingUI {
  public static Show(): void { Log.Info(ELogModule.UI, ELogAuthor.ABC, '显示网络等待Loading'); }
}
export class GuideMaskUI {
  public static Show(): void { Log.Info(ELogModule.UI, ELogAuthor.ABC, '显示遮罩'); }
}
export class DungeonFlow {
  public Start(): void { Log.Info(ELogModule.Dungeon, ELogAuthor.ABC, '==== 流程启动 ===='); }
  public OnLoaded(): void { Log.Info(ELogModule.Dungeon, ELogAuthor.ABC, '副本加载完成，上报服务器'); }
}

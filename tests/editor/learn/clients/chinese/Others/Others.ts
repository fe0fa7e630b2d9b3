export class ShopView {
  OpenLoading(): void { Log.Info(ELogModule.Shop, ELogAuthor.ABC, '打开Loading'); }
  CloseLoading(): void { Log.Info(ELogModule.Shop, ELogAuthor.ABC, '关闭Loading'); }
}
export class PlotController {
  PlayFade(): void {
    Log.Info(ELogModule.Plot, ELogAuthor.ABC, '剧情打开黑屏');
    BlackScreenController.AddBlackScreenAsync('Start', EBlackScreenTag.Plot);
  }
}
export class UiMaskController {
  AddMask(): void { Log.Info(ELogModule.UI, ELogAuthor.ABC, '打开遮罩'); }
  RemoveMask(): void { Log.Info(ELogModule.UI, ELogAuthor.ABC, '关闭遮罩'); }
}
export class LoadingModel {
  StartLoadingState(): void { Log.Info(ELogModule.Loading, ELogAuthor.ABC, '开始Loading状态'); }
  FinishLoadingState(): void { Log.Info(ELogModule.Loading, ELogAuthor.ABC, '结束Loading状态'); }
}
export class CharacterTeleportComponent {
  BeginTeleport(): void { Log.Info(ELogModule.Battle, ELogAuthor.ABC, '位移传送开始'); }
  EndTeleport(): void { Log.Info(ELogModule.Battle, ELogAuthor.ABC, '位移传送结束'); }
}
export class SwimComponent {
  static readonly SafeDepth = 120;
  OnEnter(): void { Log.Info(ELogModule.Level, ELogAuthor.ABC, '地面检测通过'); }
}
export class ResourceLoader {
  OnLoadDone(): void { Log.Info(ELogModule.Resource, ELogAuthor.ABC, 'LoadDone', ['path', path]); }
}
export class TeleportMapView {
  OnShow(): void { Log.Info(ELogModule.Map, ELogAuthor.ABC, '打开传送界面'); }
  OnUnlock(): void { Log.Info(ELogModule.Map, ELogAuthor.ABC, '传送点解锁完成'); }
}

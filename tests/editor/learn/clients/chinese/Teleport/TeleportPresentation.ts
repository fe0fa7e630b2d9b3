import { EBlackScreenTag } from './TeleportDefine';
export class TeleportPresentation {
  async OpenBlackView(force: boolean): Promise<void> {
    if (!force && this.ShouldUseUiLoadingInsteadOfBlackScreen()) {
      Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '传送使用系统Loading顶替黑屏');
      return this.OpenUiLoading();
    }
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '传送请求打开黑屏');
    await BlackScreenController.AddBlackScreenAsync('Start', EBlackScreenTag.Teleport);
  }
  async OpenUiLoading(): Promise<void> {
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '传送-打开系统Loading'); // is: loading_opened
    await UiManager.OpenView('LoadingView').catch(() => Log.Error(ELogModule.Teleport, ELogAuthor.ABC, '传送-打开系统Loading失败'));
  }
  CloseUiLoading(): void {
    UiManager.CloseView('LoadingView');
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '传送-关闭系统Loading'); // is: loading_closed
  }
  PromoteSeamlessToUiLoading(distance: number): void {
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '无缝传送升格为uiload', ['距离', distance]); // is: loading_promoted
    this.CloseSeamlessMask();
  }
  ClosePromotedUiLoading(): void {
    if (this.Closing) {
      Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '升格uiload已在关闭中，复用任务');
      return;
    }
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '关闭升格的uiload'); // is: loading_closed
  }
  OpenSeamlessMask(): void {
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '传送-显示遮罩'); // is: seamless_mask_opened
  }
  CloseSeamlessMask(): void {
    Log.Info(ELogModule.Teleport, ELogAuthor.ABC, '传送-撤掉遮罩'); // is: seamless_mask_closed
  }
}

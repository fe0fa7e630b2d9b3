export class LoadingController {
  static async OpenLoadingViewAsync(): Promise<void> {
    Log.Info(ELogModule.Loading, ELogAuthor.ABC, '请求打开Loading界面');
    await UiManager.OpenViewAsync('LoadingView');
    Log.Info(ELogModule.Loading, ELogAuthor.ABC, 'Loading界面已显示'); // is: loading_opened
  }
  static async CloseLoadingViewAsync(): Promise<void> {
    Log.Info(ELogModule.Loading, ELogAuthor.ABC, '等待Loading进度条走满');
    await this.Bar.Fill();
    await UiManager.CloseViewAsync('LoadingView');
    Log.Info(ELogModule.Loading, ELogAuthor.ABC, 'Loading界面已移除'); // is: loading_closed
  }
  static OpenMiniLoading(): void { Log.Info(ELogModule.Loading, ELogAuthor.ABC, '打开小Loading'); }
  static OpenLoginLoading(): void { Log.Info(ELogModule.Loading, ELogAuthor.ABC, '打开登录Loading'); }
}

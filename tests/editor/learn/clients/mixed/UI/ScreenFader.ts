export class ScreenFader {
  public async FadeOut(source: string): Promise<void> { // owners: FastTravel=teleport
    if (LoadingUI.Visible) {
      Log.Info(ELogModule.UI, ELogAuthor.ABC, `[Fader] 加载界面在前，忽略黑幕 source=${source}`); // is: black_skipped
      return;
    }
    Log.Info(ELogModule.UI, ELogAuthor.ABC, `[Fader] 黑幕升起 source=${source}`); // is: black_opened
    this.Sources.add(source);
  }
  public FadeIn(source: string): void {
    this.Sources.delete(source);
    Log.Info(ELogModule.UI, ELogAuthor.ABC, `[Fader] 黑幕撤下 source=${source}`); // is: black_closed
  }
}

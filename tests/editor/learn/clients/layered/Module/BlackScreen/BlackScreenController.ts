export class BlackScreenController {
  static async AddAsync(from: string): Promise<void> { // owners: Teleport=teleport
    if (LoadingModel.IsLoadingView) {
      Log.Info(ELogModule.UI, ELogAuthor.ABC, 'Loading已在显示，本次不加黑屏', ['from', from]); // is: black_skipped
      return;
    }
    this.Refs.add(from);
    Log.Info(ELogModule.UI, ELogAuthor.ABC, '黑屏 +', ['from', from], ['总数', this.Refs.size]); // is: black_opened
    if (this.Refs.size === 1) {
      await this.View.FadeIn();
      Log.Info(ELogModule.UI, ELogAuthor.ABC, '黑屏渐显完成');
    }
  }
  static Remove(from: string): void {
    if (!this.Refs.delete(from)) return;
    Log.Info(ELogModule.UI, ELogAuthor.ABC, '黑屏 -', ['from', from], ['总数', this.Refs.size]); // is: black_closed
  }
}
export class BlackBorderView { Show(): void { Log.Info(ELogModule.UI, ELogAuthor.ABC, '显示黑边'); } }
export class LowHpMask { Show(): void { Log.Info(ELogModule.UI, ELogAuthor.ABC, '显示低血量遮罩'); } }

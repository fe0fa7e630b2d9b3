export class BlackScreenController {
  static async AddBlackScreenAsync(anim: string, tag: EBlackScreenTag): Promise<void> { // owners: 2=teleport 3=reborn
    if (ModelManager.LoadingModel.IsLoadingView) {
      Log.Info(ELogModule.BlackScreen, ELogAuthor.ABC, 'Loading界面显示中，跳过黑屏', ['标签', tag]); // is: black_skipped
      return;
    }
    if (this.Tags.has(tag)) {
      Log.Info(ELogModule.BlackScreen, ELogAuthor.ABC, '黑屏tag已存在，跳过', ['标签', tag]);
      return;
    }
    Log.CheckInfo() && Log.Info(ELogModule.BlackScreen, ELogAuthor.ABC, '触发开始黑屏', ['动画', anim], ['标签', tag]); // is: black_opened
    this.Tags.add(tag);
    await this.View.Play(anim);
    Log.Info(ELogModule.BlackScreen, ELogAuthor.ABC, '开始动画结束', ['动画', anim]);
  }
  static RemoveBlackScreen(anim: string, tag: EBlackScreenTag): void {
    Log.Info(ELogModule.BlackScreen, ELogAuthor.ABC, '触发结束黑屏', ['标签', tag]); // is: black_closed
    this.Tags.delete(tag);
  }
}

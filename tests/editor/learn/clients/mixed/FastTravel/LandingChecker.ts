export class LandingChecker {
  public async WaitForFloor(): Promise<void> {
    while (!this.AllRaysHit()) {
      Log.Debug(ELogModule.Travel, ELogAuthor.ABC, '[FT] 落点射线未全部命中');
      await Timer.Wait(50);
    }
    Log.Info(ELogModule.Travel, ELogAuthor.ABC, '[FT] 落点地面已就绪'); // is: ground_confirmed
  }
}

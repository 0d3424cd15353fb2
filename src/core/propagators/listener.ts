import { IntList } from "../lists";
import { EVERYTHING, Propagator } from "../propagator";

/** A propagator that keeps the tags that it has heard and not yet dealt with, each once. Tags count from 0. */
export abstract class Listener extends Propagator {
  protected news: IntList;
  protected isNews: StaticArray<bool>;

  constructor(tags: i32) {
    super();
    this.news = new IntList(tags);
    this.isNews = new StaticArray<bool>(tags);
    this.listens = true;
  }

  notify(tag: i32): void {
    if (tag !== EVERYTHING) this.hear(tag);
    else for (let each = 0; each < this.isNews.length; each++) this.hear(each);
  }

  @inline
  private hear(tag: i32): void {
    if (this.isNews[tag]) return;
    this.isNews[tag] = true;
    this.news.push(tag);
  }

  /** The newest. */
  protected takeNews(): i32 {
    const tag = this.news.pop();
    this.isNews[tag] = false;
    return tag;
  }
}

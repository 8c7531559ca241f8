// Measures the web version, for docs/performance.md. Nothing here passes or fails: times depend on the machine.
import {Tab, startSite} from "./site.js";

const site = await startSite();
const report = (what, value, unit) => console.log(what.padEnd(60), value.toFixed(1).padStart(8), unit);

/** The loads of tests/bench, with a restart two seconds in. */
const scenario = (partitions, consumers, rate) => `title: Load
duration: 2m
topics: [{name: orders, partitions: ${partitions}}]
producers: [{name: shop, topic: orders, rate: ${rate}}]
groups: [{id: billing, subscribe: orders, consumers: ${consumers}, app: {processing: 0.2ms}}]
timeline: [{at: 2s, do: restart, consumer: c2}]
`;

/** How often the page gets a new picture, and the longest wait for one. */
const watch = (tab, seconds) => tab.page.evaluate(async millis => {
    const times = [performance.now()];
    const {putImageData} = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (...words) {
        times.push(performance.now());
        putImageData.apply(this, words);
    };
    let gap = 0;
    for (let last = performance.now(); last < times[0] + millis;) {
        await new Promise(requestAnimationFrame);
        gap = Math.max(gap, -last + (last = performance.now()));
    }
    CanvasRenderingContext2D.prototype.putImageData = putImageData;
    return {rate: (times.length - 1) * 1000 / (performance.now() - times[0]), gap};
}, seconds * 1000);

async function open(text, width = 1600, height = 900, deviceScaleFactor = 1) {
    const page = await site.browser.newPage({viewport: {width, height}, deviceScaleFactor, permissions: ["clipboard-read", "clipboard-write"]});
    const tab = new Tab(page);
    await page.goto(site.address);
    await page.waitForSelector("#cover", {state: "hidden"});
    tab.started = await page.evaluate(() => performance.now());
    await tab.settle();
    await tab.paste(text);
    return tab;
}

for (const [name, text, ...screen] of [["classroom", scenario(12, 4, 1000)], ["fleet", scenario(1000, 200, 100_000)],
    ["classroom, 1440x900 at twice the pixels", scenario(12, 4, 1000), 1440, 900, 2]]) {
    const tab = await open(text, ...screen);
    await tab.press("4");
    report(`Playback, ${name}`, (await watch(tab, 6)).rate, "frames/s");
    report("From the request to the window, over loopback", tab.started, "ms");
    await tab.page.close();
}

const tab = await open(scenario(48, 12, 1000).replace("2m", "10m"), 1280, 720);
await tab.press("Control+3");
await tab.click([24, 180]);
await tab.page.waitForTimeout(1000);
report("Longest wait for a frame during a comparison", (await watch(tab, 5)).gap, "ms");
await site.stop();

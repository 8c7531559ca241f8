// Uses the web package in Chromium as a class would. Set SCREENSHOTS to a folder to keep each test's last picture.
import assert from "node:assert/strict";
import {mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {after, test} from "node:test";
import {Tab, desktop, folder, root, startSite} from "./site.js";

/** Where things are at 1280x720. */
const at = {
    answer: [150, 303], showMe: [100, 659], killC1: [660, 175], progressMenu: [1196, 203],
    crash: [24, 180], fourWays: [140, 543],
    copyTable: [210, 697], restartField: [230, 288], importPaste: [180, 108], exportSave: [1030, 552],
    teachMenu: [1080, 205], firstTask: [420, 202], saveHomework: [856, 621], handIn: [1190, 272], saveMarks: [1195, 88],
    savePlaylist: [1107, 83], minutes: [668, 305], markText: [1010, 75], saveLesson: [272, 695],
};
const example = "resources/examples/3-stop-and-kill.yaml";
const textOf = path => readFileSync(join(root, path), "utf8");
const site = await startSite();
after(site.stop);

/** Fails if the page throws, or asks anybody for anything but its own files. */
function inBrowser(name, options, work) {
    test(name, async () => {
        const context = await site.browser.newContext({
            viewport: {width: 1280, height: 720}, permissions: ["clipboard-read", "clipboard-write"], ...options,
        });
        const faults = [];
        context.on("request", request => {
            if (request.method() !== "GET" || !request.url().replace("blob:", "").startsWith(new URL(site.address).origin))
                faults.push(request.url());
        });
        context.on("weberror", error => faults.push(error.error().stack));
        context.on("console", line => /qrc:|Content Security|Error/.test(line.text()) && faults.push(line.text()));
        const open = async (address = site.address, wait = true) => {
            const tab = new Tab(await context.newPage());
            await tab.page.goto(address);
            if (wait)
                await tab.ready();
            return tab;
        };
        try {
            await work(open);
        } finally {
            if (process.env.SCREENSHOTS)
                await context.pages().at(-1).screenshot({path: join(process.env.SCREENSHOTS, name.replace(/\W+/g, "-") + ".png")});
            await context.close();
            assert.deepEqual(faults, []);
        }
    });
}

async function progressTable(tab) {
    await tab.press("Control+1");
    await tab.click(at.progressMenu);
    return String((await tab.download(() => tab.press("ArrowDown", "Enter"))).bytes);
}

const teach = async (tab, choice) => {
    await tab.click(at.teachMenu);
    await tab.press(...Array(choice + 1).fill("ArrowDown"), "Enter");
};
const fileOf = ({name, bytes}) => ({name, mimeType: "text/plain", buffer: bytes});
const save = async tab => String((await tab.download(() => tab.press("Control+Shift+S"))).bytes);

test("the folder is at most 15 MB", () => {
    const sizes = readdirSync(folder, {recursive: true}).map(name => statSync(join(folder, name)).size);
    assert.ok(sizes.reduce((sum, size) => sum + size) <= 15e6);
});

inBrowser("it shows progress while it loads", {}, async open => {
    let release;
    site.holdBack = new Promise(done => release = done);
    const tab = await open(site.address, false);
    await tab.page.waitForFunction(() => document.querySelector("progress").value > 0.2);
    assert.ok(await tab.page.evaluate(() => document.querySelector("progress").value) < 0.9);
    assert.equal(await tab.page.textContent("#status"), "Loading…");
    release();
    await tab.ready();
    assert.equal(await tab.page.evaluate(() => crossOriginIsolated), false);
});

inBrowser("a screen at 125% is drawn at a whole scale", {deviceScaleFactor: 1.25}, async open => {
    const tab = await open();
    assert.equal(await tab.page.locator("canvas").first().evaluate(canvas => canvas.width), 2 * 1280);
});

inBrowser("a lesson to its end, and progress after a reload and from two tabs", {}, async open => {
    const other = await open();
    const tab = await open(desktop("link", "two-groups", "--site", site.address));
    const state = async () => (await tab.progress()).lessons?.["two-groups"] ?? {step: 0};
    const steps = [null, at.answer, at.answer, null, at.showMe, at.answer, at.showMe, null];
    for (const [index, place] of steps.entries()) {
        if (place)
            await tab.click(place);
        for (let presses = 0; (await state()).step === index && !(await state()).finished; ++presses) {
            assert.ok(presses < 12, `step ${index + 1} does not end`);
            await tab.press("n");
        }
    }
    assert.ok((await state()).finished);

    await other.page.bringToFront();
    await other.page.goto(site.address + "#lesson=sharing-the-work");
    await other.settle();
    await other.press("n");
    await other.page.goto(site.address);
    await other.ready();
    const table = await progressTable(other);
    assert.match(table, /^two-groups,.*,finished,/m);
    assert.match(table, /^sharing-the-work,.*,begun,/m);
});

inBrowser("the sandbox is saved, recovered after a reload, and shared as a link", {}, async open => {
    const tab = await open();
    await tab.press("Control+2");
    await tab.click(at.killC1);
    await tab.titled("A group at work *");
    const asked = [];
    tab.page.on("dialog", dialog => {
        asked.push(dialog.type());
        dialog.accept();
    });
    await tab.page.reload();
    await tab.ready();
    assert.deepEqual(asked, ["beforeunload"]);
    await tab.press("Enter");
    await tab.press("Control+l", "Enter");
    const link = await tab.clipboard();
    assert.ok(link.startsWith(site.address + "#scenario="), link);
    const saved = await save(tab);
    assert.match(saved, /do: kill, consumer: c1/);
    assert.equal(await save(await open(link)), saved);
});

inBrowser("a what-if gives the desktop's figures", {}, async open => {
    const tab = await open(desktop("link", "resources/examples/1-sandbox.yaml", "--site", site.address, "--at", "0s"));
    await tab.press("Control+3");
    await tab.click(at.fourWays);
    await tab.click(at.crash);
    await tab.click(at.restartField);
    await tab.press("Control+a");
    await tab.page.keyboard.type("30s\n");
    let table = "";
    for (let tries = 0; !/13 moments/.test(table); ++tries) {
        assert.ok(tries < 200, table);
        await tab.click(at.copyTable);
        table = await tab.clipboard();
    }
    const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Control+s")]);
    assert.match(readFileSync(await file.path(), "utf8"), /downtime: 30s/);
    const figures = text => text.split("\n").filter(line => /^(Rebalances|Unread|Peak|Time to|Duplicates)/.test(line));
    assert.equal(figures(table).length, 5);
    assert.deepEqual(figures(table), figures(desktop("compare", await file.path())));
});

inBrowser("it answers during a comparison that would take hours", {}, async open => {
    const tab = await open();
    await tab.paste(textOf("tests/web/month.yaml"));
    await tab.press("Control+3");
    await tab.page.waitForTimeout(1500);
    await tab.click(at.copyTable);
    assert.doesNotMatch(await tab.clipboard(), /Rebalances/);
    await tab.press("t");
    await tab.page.waitForFunction(() => Object.values(localStorage).includes("dark"));
});

inBrowser("a paste is imported, by the keys and by the button", {}, async open => {
    const tab = await open();
    await tab.paste(textOf("tests/window/pastes/before.txt"));
    await tab.page.evaluate(() => navigator.clipboard.writeText("max.poll.records=123"));
    await tab.page.waitForTimeout(1000);
    await tab.click(at.importPaste);
    await tab.press("Enter");
    await tab.titled("ledger");
    assert.match(await save(tab), /max\.poll\.records: 123/);
});

inBrowser("files are opened and dropped", {}, async open => {
    const tab = await open();
    const buffer = Buffer.from("# 내 메모\n" + textOf(example));
    await tab.choose({name: "수업 자료.yaml", mimeType: "text/plain", buffer}, () => tab.press("Control+o"));
    await tab.titled("수업 자료.yaml");
    const saved = await tab.download(() => tab.press("Control+Shift+S"));
    assert.equal(saved.name, "수업 자료.yaml");
    assert.match(String(saved.bytes), /^# 내 메모\n/);

    const dataTransfer = await tab.page.evaluateHandle(text => {
        const content = new DataTransfer();
        content.items.add(new File([text], "dropped.yaml"));
        return content;
    }, textOf(example));
    await tab.page.dispatchEvent("#screen", "drop", {dataTransfer});
    await tab.titled("dropped.yaml");
});

inBrowser("a teacher's lesson is still there after a reload", {}, async open => {
    const tab = await open();
    await tab.choose(join(root, "tests/window/own-lesson.yaml"), () => tab.press("Control+o"));
    await tab.page.reload();
    await tab.ready();
    assert.match(await progressTable(tab), new RegExp(`^${/^id: (.*)/m.exec(textOf("tests/window/own-lesson.yaml"))[1]},`, "m"));
});

inBrowser("homework is set, handed in, and marked from a folder of folders", {}, async open => {
    const tab = await open();
    await teach(tab, 0);
    await tab.page.keyboard.type("Week 7");
    await tab.click(at.firstTask);
    await tab.choose(fileOf(await tab.download(() => tab.click(at.saveHomework))), () => tab.press("Control+o"));
    await tab.click(at.handIn);
    await tab.page.keyboard.type("Ada");
    const work = await tab.download(() => tab.press("Enter"));
    const handedIn = mkdtempSync(join(tmpdir(), "class-"));
    try {
        mkdirSync(join(handedIn, "ada"));
        writeFileSync(join(handedIn, "ada", work.name), work.bytes);
        await tab.choose(handedIn, () => teach(tab, 1));
        await tab.settle();
        assert.match(String((await tab.download(() => tab.click(at.saveMarks))).bytes), /^"Ada",/m);

        await tab.press("Control+1");
        const dragging = await tab.page.context().newCDPSession(tab.page);
        for (const type of ["dragEnter", "dragOver", "drop"])
            await dragging.send("Input.dispatchDragEvent", {type, x: 600, y: 400, data: {items: [], files: [join(root, "tests/window/class")], dragOperationsMask: 1}});
        await tab.page.waitForTimeout(1500);
        assert.match(String((await tab.download(() => tab.click(at.saveMarks))).bytes), /^"<b>Ada<\/b>",/m);
    } finally {
        rmSync(handedIn, {recursive: true});
    }
});

inBrowser("a playlist is changed, kept over a reload, and presented", {}, async open => {
    const tab = await open();
    await teach(tab, 2);
    await tab.click(at.minutes);
    await tab.page.keyboard.type("7");
    await tab.page.reload();
    await tab.ready();
    await teach(tab, 2);
    assert.match(String((await tab.download(() => tab.click(at.savePlaylist))).bytes), /minutes: (17|71)\n/);
    await tab.press("F5");
    const card = await tab.page.screenshot();
    await tab.press("PageDown");
    assert.notDeepEqual(await tab.page.screenshot(), card);
    await tab.press("PageUp");
    assert.deepEqual(await tab.page.screenshot(), card);
});

inBrowser("a lesson is made, and an incident is taken", {}, async open => {
    const tab = await open();
    await teach(tab, 3);
    await tab.click(at.markText);
    await tab.page.keyboard.type("We are {members}.");
    assert.match(String((await tab.download(() => tab.click(at.saveLesson))).bytes), /say: We are {members}\./);
    await tab.page.reload();
    await tab.ready();
    assert.match(await progressTable(tab), /^my-\w+,lesson,"A group at work",/m);
    await tab.page.goto(site.address + "#lesson=on-call");
    await tab.settle();
    await tab.press("n");
    assert.equal((await tab.progress()).lessons["on-call"].step, 1);
});

inBrowser("Korean follows the browser, and is exported", {locale: "ko-KR"}, async open => {
    const tab = await open();
    assert.equal(await tab.page.getAttribute("html", "lang"), "ko");
    assert.match(await progressTable(tab), /^two-groups,lesson,"?[가-힣]/m);
    await tab.press("Control+2", "Control+e");
    const picture = await tab.download(() => tab.click(at.exportSave));
    assert.equal(String(picture.bytes.subarray(1, 4)), "PNG");
    assert.deepEqual([picture.bytes.readUInt32BE(16), picture.bytes.readUInt32BE(20)], [1280, 720]);
});

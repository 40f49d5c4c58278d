"""Runs inside salt-call, around the state function, and reports to Salt Console through the run's log."""

import atexit
import gc
import hashlib
import json
import logging
import math
import os
import shutil
import signal
import sys
import time

import salt.config
import salt.exceptions
import salt.pillar
import salt.state

STAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
BUSY_LIMIT_SECONDS = 3600
LONGEST_TEXT = 1000000

with open(os.path.join(STAGE, "settings.json"), encoding="utf-8") as stream:
    SETTINGS = json.load(stream)
with open(os.path.join(STAGE, "paths"), encoding="utf-8") as stream:
    HOME, STATES_ROOT, PILLAR_ROOT = stream.read().split("\n")[:3]
LOG = os.dup(2)


def plain(value):
    """Salt's data can hold bytes, sets, NaN and keys of any type, which JSON can't."""
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, set)):
        return [plain(item) for item in value]
    if value is None or isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    text = value.decode("utf-8", "replace") if isinstance(value, bytes) else str(value)
    if len(text) > LONGEST_TEXT:
        return text[:LONGEST_TEXT].rpartition("\n")[0] + "\n[The rest is in the log]"
    return text


def record(kind, value=None):
    """Returns whether it was written. A full disk must not stop the states that may be about to free it."""
    try:
        # One write, so that nothing else lands in the middle of it.
        return os.write(LOG, "\x1e{} {} {}\n".format(SETTINGS["runId"], kind, json.dumps(plain(value))).encode()) > 0
    except OSError:
        return False


def mark(name):
    open(os.path.join(STAGE, name), "w", encoding="utf-8").close()


def refuse(code, message, hint):
    record("refused", {"code": code, "message": message, "hint": hint})
    sys.exit(1)


def become_ordinary_process():
    """Where the host has no setsid, Salt starts in the SSH session with its hangup ignored."""
    if os.getsid(0) != os.getpid() and os.getpgid(0) != os.getpid():
        os.setsid()
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, signal.SIG_DFL)


def is_within(path, folder):
    return os.path.join(os.path.realpath(path), "").startswith(os.path.join(os.path.realpath(folder), ""))


def folders_of(roots):
    return [folder for folders in roots.values() for folder in folders]


def report_facts(opts):
    unversioned = [name for name in opts["fileserver_backend"] if name != "roots"]
    unversioned += ["ext_pillar " + name for entry in opts.get("ext_pillar") or [] for name in entry]
    for key, upload in (("file_roots", STATES_ROOT), ("pillar_roots", PILLAR_ROOT)):
        folders = folders_of(opts[key])
        others = [folder for folder in folders if not (upload and is_within(folder, upload))]
        if upload and (others == folders or "roots" not in opts["fileserver_backend"]):
            refuse(
                "host",
                "The {} that Salt ends up with ({}) would miss the upload".format(key, ", ".join(folders)),
                "Look for {} or fileserver_backend in the minion config and in the host's minion.d.".format(key),
            )
        unversioned += [folder for folder in others if os.path.isdir(folder) and os.listdir(folder)]
    grains = opts["grains"]
    record(
        "facts",
        {
            "minionId": str(opts["id"]),
            "saltVersion": grains.get("saltversion", ""),
            "os": grains.get("osfinger") or grains.get("os", ""),
            "machineId": grains.get("machine_id"),
            "unversionedInputs": unversioned,
        },
    )


def clear_caches(opts):
    """Salt trusts a file's hash while its mtime stays the same, and its list of files for a while."""
    for name in ("file_lists", "roots/hash", "pillar_cache"):
        shutil.rmtree(os.path.join(opts["cachedir"], name), ignore_errors=True)


def custom_modules(opts):
    digests = {}
    for folder, _, names in os.walk(opts["extension_modules"]):
        for name in names if os.path.basename(folder) != "__pycache__" else ():
            with open(os.path.join(folder, name), "rb") as module:
                digests[folder, name] = hashlib.sha256(module.read()).digest()
    return digests


def sync_custom_modules(opts, saltenv):
    """Returns whether they changed. state.sls never syncs them, and a highstate only after it has used the old."""
    if not opts["autoload_dynamic_modules"]:
        return False
    roots = [root for root in folders_of(opts["file_roots"]) if os.path.isdir(root)]
    before = custom_modules(opts)
    may_have_some = opts["fileserver_backend"] != ["roots"] or "__env__" in opts["file_roots"]
    may_have_some = may_have_some or any(name[0] == "_" for root in roots for name in os.listdir(root))
    if not may_have_some or list(opts["file_roots"]) == ["base"] and opts["fileserver_backend"] == ["roots"]:
        # The highstate's own sync would find nothing more, and takes a quarter of a second to find it.
        salt.state.BaseHighState.load_dynamic = lambda self, matches: None
    if not may_have_some and not before:
        return False
    logging.disable(logging.INFO)
    try:
        __salt__["saltutil.sync_all"](saltenv or ("base" if len(opts["file_roots"]) == 1 else None), refresh=False)
    except salt.exceptions.CommandExecutionError:
        # The top file may need the very modules that are being synced.
        __salt__["saltutil.sync_all"]("base", refresh=False)
    finally:
        logging.disable(logging.NOTSET)
    return custom_modules(opts) != before


def configured_module_dirs(opts):
    """--module-dirs replaces the minion config's own list."""
    if not os.path.exists(os.path.join(STAGE, "sets-module-dirs")):
        return []
    return salt.config.minion_config(opts["conf_file"], minion_id=opts["id"])["module_dirs"]


def restart_if_stale(opts, kwargs):
    """Grains and pillar were made before this module got to run. If from stale parts, only a new process is clean."""
    is_stale = sync_custom_modules(opts, kwargs.get("saltenv") or opts.get("saltenv"))
    if os.path.exists(os.path.join(STAGE, "restarted")):
        return
    module_dirs = ["--module-dirs=" + folder for folder in configured_module_dirs(opts)]
    if not (is_stale or module_dirs or opts.get("pillar_cache") or opts.get("grains_cache")):
        return
    grains_cache = os.path.join(opts["cachedir"], "grains.cache.p")
    if os.path.exists(grains_cache):
        os.remove(grains_cache)
    mark("restarted")
    record("restart")
    os.execv(sys.executable, [sys.executable] + sys.argv + module_dirs)


def keep_error_lines():
    """With libyaml there is no source to quote, and Salt then drops the line number that it has."""
    initialize = salt.exceptions.SaltRenderError.__init__

    def initialize_with_line(self, message, line_num=None, buf="", *args, **kwargs):
        if line_num and not buf:
            message = "{}; line {} after Jinja".format(message, line_num)
        initialize(self, message, line_num, buf, *args, **kwargs)

    salt.exceptions.SaltRenderError.__init__ = initialize_with_line


def report_pillar(opts):
    """The controller holds the log back until it has the pillar, so that it knows what to mask."""
    compile_pillar = salt.pillar.Pillar.compile_pillar

    def compile_and_report(self, *args, **kwargs):
        self.opts["pillar_safe_render_error"] = False
        pillar = compile_pillar(self, *args, **kwargs)
        record("pillar", pillar)
        return pillar

    salt.pillar.Pillar.compile_pillar = compile_and_report
    record("pillar", opts["pillar"])
    if opts["pillar"].get("_errors"):
        # The first rendering kept its cause for the log alone, which a quiet level drops.
        logging.disable(logging.CRITICAL)
        salt.pillar.get_pillar(opts, opts["grains"], opts["id"], opts["saltenv"], pillarenv=opts["pillarenv"]).compile_pillar()
        logging.disable(logging.NOTSET)


class Progress:
    """Reports each state as it starts and ends. Salt's log names no ids, and nothing at the quieter levels."""

    def __init__(self):
        self.run = None
        self.total = 0
        self.reported = {}

    def finished(self, tag, result):
        value = plain(result)
        digest = hash(json.dumps(value))
        if self.reported.get(tag) != digest and record("state", {"tag": tag, "total": self.total, "result": value}):
            self.reported[tag] = digest

    def watch(self):
        call, call_chunk = salt.state.State.call, salt.state.State.call_chunk

        def tag_of(low):
            return "{state}_|-{__id__}_|-{name}_|-{fun}".format_map(low)

        def watched_call(run, low, *args, **kwargs):
            if run is self.run and not low.get("__prereq__") and "sfun" not in low:
                record("start", {"tag": tag_of(low), "id": low["__id__"], "name": low["name"], "total": self.total})
            return call(run, low, *args, **kwargs)

        def watched_call_chunk(run, low, running, chunks, *args, **kwargs):
            # A state can run states of its own, in another State object.
            if self.run is None:
                self.run, self.total = run, len(chunks)
            answer = call_chunk(run, low, running, chunks, *args, **kwargs)
            if run is self.run and tag_of(low) in running and not low.get("parallel"):
                self.finished(tag_of(low), running[tag_of(low)])
            return answer

        salt.state.State.call, salt.state.State.call_chunk = watched_call, watched_call_chunk


def call_when_free(opts, func, args, kwargs):
    """Salt refuses before it does anything while another run is active, so asking again is safe."""
    for waited in range(BUSY_LIMIT_SECONDS):
        answer = func(*args, **kwargs)
        if not (isinstance(answer, list) and answer and str(answer[0]).startswith('The function "state.')):
            return answer
        if waited == 0:
            os.write(LOG, "Waiting: {}\n".format(answer[0]).encode())
        time.sleep(1)
        clear_caches(opts)
    return refuse("busy", "Another Salt run is still active after an hour", str(answer[0]))


def execute(opts, data, func, args, kwargs):
    become_ordinary_process()
    # Python would otherwise spend a tenth of a second collecting garbage on its way out.
    atexit.register(gc.freeze)
    if not SETTINGS["dryRun"]:
        # Salt keeps the rendered states, secrets and all, in its cache.
        with open(os.path.join(HOME, "litter"), "a", encoding="utf-8") as litter:
            litter.write("cache {}\n".format(opts["cachedir"]))
    clear_caches(opts)
    restart_if_stale(opts, kwargs)
    keep_error_lines()
    report_pillar(opts)
    report_facts(opts)

    if "test" not in kwargs and True in (opts.get("test"), __salt__["config.get"]("test", omit_opts=True)):
        refuse(
            "host",
            "The host's config, grains or pillar set test: True, so nothing would be applied",
            "Remove that setting, or put test=False in salt_call_args.",
        )
    if opts.get("output_file"):
        os.close(os.open(opts["output_file"], os.O_CREAT | os.O_WRONLY, 0o600))
        if os.path.isfile(opts["output_file"]):
            os.chmod(opts["output_file"], 0o600)
    if SETTINGS["pillar"]:
        kwargs["pillar"] = SETTINGS["pillar"]
    kwargs["queue"] = False
    if data["fun"] == "state.sls_id" and args[1] == "*":
        matches = __salt__["state.show_top"](**kwargs)
        args[1] = [name for names in matches.values() for name in names] if isinstance(matches, dict) else []

    progress = Progress()
    progress.watch()
    answer = call_when_free(opts, func, args, kwargs)

    is_states = isinstance(answer, dict) and all(isinstance(item, dict) and "result" in item for item in answer.values())
    for tag, result in answer.items() if is_states else ():
        progress.finished(tag, result)
    record("answer", None if is_states else answer)
    mark("answered")
    if is_states and all(result["result"] is not False for result in answer.values()):
        mark("succeeded")
    return answer

/* The start of the AppImage: a type 2 runtime, as https://github.com/AppImage/AppImageSpec defines it.
 *
 * A SquashFS image follows this program in the same file. A helper process mounts it with FUSE, or
 * unpacks it where that fails. This process then becomes the image's AppRun, and the helper clears
 * up when that has ended.
 */
#define _GNU_SOURCE
#define FUSE_USE_VERSION 32
#include <elf.h>
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <squashfuse/ll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SELF "/proc/self/exe"
#define CACHED_BLOCKS 24 /* libraries are read in no order, and a block is slow to decompress */

/* The helper writes a byte to `ready`. `alive` closes when the game and its children have ended. */
static int ready[2], alive[2];

/* The section headers are the last part of this program. */
static size_t image_offset(void) {
    Elf64_Ehdr header;
    int file = open(SELF, O_RDONLY);
    if (read(file, &header, sizeof header) != sizeof header) err(1, SELF);
    close(file);
    return header.e_shoff + (size_t)header.e_shentsize * header.e_shnum;
}

static bool unpack_file(sqfs *image, sqfs_inode *inode, int folder, const char *name) {
    static char buffer[1 << 20];
    unlinkat(folder, name, 0);
    int file = openat(folder, name, O_WRONLY | O_CREAT | O_EXCL, inode->base.mode & 0777);
    if (file < 0) return false;
    for (uint64_t done = 0; done < inode->xtra.reg.file_size;) {
        sqfs_off_t size = sizeof buffer;
        if (sqfs_read_range(image, inode, done, &size, buffer)) errx(1, "The file is damaged.");
        ssize_t written = write(file, buffer, size);
        if (written <= 0) return false;
        done += written;
    }
    return close(file) == 0;
}

static bool unpack_entry(sqfs *image, sqfs_inode *inode, int folder, const char *name) {
    if (S_ISDIR(inode->base.mode)) return mkdirat(folder, name, 0755) == 0 || errno == EEXIST;
    if (!S_ISLNK(inode->base.mode)) return unpack_file(image, inode, folder, name);
    char target[PATH_MAX];
    size_t size = sizeof target;
    unlinkat(folder, name, 0);
    return !sqfs_readlink(image, inode, target, &size) && symlinkat(target, folder, name) == 0;
}

static void unpack(sqfs *image, const char *path) {
    mkdir(path, 0755);
    int folder = open(path, O_DIRECTORY);
    if (folder < 0) err(1, "%s", path);
    sqfs_traverse walk;
    sqfs_inode inode;
    sqfs_err error = sqfs_traverse_open(&walk, image, sqfs_inode_root(image));
    while (!error && sqfs_traverse_next(&walk, &error)) {
        if (walk.dir_end || (error = sqfs_inode_get(image, &inode, walk.entry.inode))) continue;
        if (!unpack_entry(image, &inode, folder, walk.path)) err(1, "%s/%s", path, walk.path);
    }
    if (error) errx(1, "The file is damaged.");
}

static void start_the_game(void) {
    if (write(ready[1], "", 1) != 1) exit(1);
    /* Whoever reads the game's output must not have to wait for the helper. */
    int nothing = open("/dev/null", O_RDWR);
    for (int stream = 0; stream < 3; stream++) dup2(nothing, stream);
    if (chdir("/")) exit(1);
}

static void wait_for_the_game(void) {
    char byte;
    while (read(alive[0], &byte, 1) < 0 && errno == EINTR) {}
    sleep(1); /* its thinking process ends just after it */
}

static void *serve(void *session) {
    fuse_session_loop(session);
    return NULL;
}

static bool mount_while_the_game_runs(sqfs_ll *image, const char *folder) {
    struct fuse_lowlevel_ops answers = {
        .lookup = sqfs_ll_op_lookup, .forget = sqfs_ll_op_forget, .getattr = sqfs_ll_op_getattr,
        .open = sqfs_ll_op_open, .read = sqfs_ll_op_read, .release = sqfs_ll_op_release,
        .opendir = sqfs_ll_op_opendir, .readdir = sqfs_ll_op_readdir,
        .releasedir = sqfs_ll_op_releasedir, .readlink = sqfs_ll_op_readlink,
    };
    char *words[] = {"conquian", "-o", "ro,fsname=conquian-desktop"};
    struct fuse_args options = FUSE_ARGS_INIT(3, words);
    struct fuse_session *session = fuse_session_new(&options, &answers, sizeof answers, image);
    if (!session || fuse_session_mount(session, folder)) return false;
    sqfs_cache_destroy(&image->fs.data_cache);
    pthread_t server;
    if (!sqfs_block_cache_init(&image->fs.data_cache, CACHED_BLOCKS) &&
        !pthread_create(&server, NULL, serve, session)) {
        start_the_game();
        wait_for_the_game();
    }
    fuse_session_unmount(session);
    rmdir(folder);
    _exit(0);
}

static char *temporary;

static int remove_entry(const char *path, const struct stat *, int, struct FTW *) {
    return remove(path);
}

static void remove_temporary(void) { nftw(temporary, remove_entry, 16, FTW_DEPTH | FTW_PHYS); }

static void help(sqfs_ll *image, bool may_mount) {
    /* A signal is for the game, which needs its files while it saves and quits. */
    setsid();
    signal(SIGTERM, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    if (may_mount && !mount_while_the_game_runs(image, temporary))
        warnx("FUSE is not available, so the game is unpacked first.");
    atexit(remove_temporary);
    unpack(&image->fs, temporary);
    start_the_game();
    wait_for_the_game();
    exit(0);
}

static bool take_option(char **arguments, const char *option) {
    if (!arguments[1] || strcmp(arguments[1], option)) return false;
    for (char **place = arguments + 1; *place; place++) place[0] = place[1];
    return true;
}

int main(int, char **arguments) {
    if (take_option(arguments, "--appimage-offset")) return printf("%zu\n", image_offset()) < 0;
    sqfs_ll *image = sqfs_ll_open(SELF, image_offset());
    if (!image) errx(1, "The file is damaged. Download it again.");
    if (take_option(arguments, "--appimage-extract")) {
        unpack(&image->fs, "squashfs-root");
        return 0;
    }
    bool may_mount = !take_option(arguments, "--appimage-extract-and-run") &&
                     !getenv("APPIMAGE_EXTRACT_AND_RUN");

    char *pattern, *program, *parent = getenv("TMPDIR"), byte;
    if (asprintf(&pattern, "%s/.mount_conquianXXXXXX", parent && *parent ? parent : "/tmp") < 0 ||
        !mkdtemp(pattern) || !(temporary = realpath(pattern, NULL)) ||
        asprintf(&program, "%s/AppRun", temporary) < 0)
        err(1, "No temporary folder could be made");
    if (pipe2(ready, O_CLOEXEC) || pipe(alive)) err(1, "pipe");
    pid_t helper = fork();
    if (helper < 0) err(1, "fork");
    close(ready[helper ? 1 : 0]);
    close(alive[helper ? 0 : 1]);
    if (!helper) help(image, may_mount);
    if (read(ready[0], &byte, 1) != 1) return 1; /* the helper has said why */

    char *self = realpath(SELF, NULL);
    setenv("APPIMAGE", self ? self : arguments[0], 1);
    setenv("APPDIR", temporary, 1);
    setenv("ARGV0", arguments[0], 1);
    execv(program, arguments);
    err(1, "%s", program);
}

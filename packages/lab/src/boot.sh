#!/bin/sh
# Process 1 of a throw-away host: a copy-on-write view of this machine, in namespaces of its own.
# Usage: boot.sh FOLDER SHARED_FOLDER VIRTUALENV
set -eu
[ $$ = 1 ] || { echo "boot.sh runs only in a new PID namespace" >&2; exit 1; }
folder=$1 shared=$2 virtualenv=$3
layers=$folder/layers root=$folder/layers/root

mkdir -p "$layers"
mount -t tmpfs tmpfs "$layers"
mkdir -m 755 "$layers/upper" "$layers/work" "$root"
(cd "$layers" && mount -t overlay overlay -o lowerdir=/,upperdir=upper,workdir=work root)
for fresh in dev home root run srv tmp; do mount -t tmpfs -o mode=755 tmpfs "$root/$fresh"; done
mount -t proc proc "$root/proc"
mount --bind -o ro "$root/proc/sys" "$root/proc/sys"
mount -t sysfs -o ro sysfs "$root/sys"

# Nodes of its own, so that a state that deletes one harms nothing else.
for node in null:1:3 zero:1:5 full:1:7 random:1:8 urandom:1:9 tty:5:0; do
  numbers=${node#*:}
  mknod -m 666 "$root/dev/${node%%:*}" c "${numbers%:*}" "${numbers#*:}"
done
mkdir "$root/dev/pts"
mkdir -m 1777 "$root/dev/shm"
mount -t devpts -o newinstance,ptmxmode=666,mode=620,gid=5 devpts "$root/dev/pts"
ln -s pts/ptmx "$root/dev/ptmx"
ln -s /proc/self/fd "$root/dev/fd"
for stream in stdin:0 stdout:1 stderr:2; do ln -s "fd/${stream#*:}" "$root/dev/${stream%:*}"; done

mkdir -p "$root/etc/lab" "$root/.machine"
real_shared=$(readlink -f "$shared") real_virtualenv=$(readlink -f "$virtualenv")
cp -p "$folder"/host_key* "$folder/login_key.pub" "$folder/sshd_config" "$folder/setup.sh" "$root/etc/lab"

cd "$root"
pivot_root . .machine
cd /

# From here on, every path outside /.machine is the host's own. What is shared comes in only after the clearing.
rm -rf /etc/salt /var/cache/salt /var/log/salt /var/lib/salt-console /var/lib/salt-console-host /etc/machine-id
mkdir -p /opt/lab/salt "$shared"
mount --bind -o ro "/.machine$real_virtualenv" /opt/lab/salt
mount --bind "/.machine$real_shared" "$shared"
umount -l /.machine
rmdir /.machine

chmod 1777 /tmp
chmod 700 /root
mkdir /run/sshd
tr -d - </proc/sys/kernel/random/uuid >/etc/machine-id
sh -e /etc/lab/setup.sh >&2

# The host's own reboot command kills every process but this one.
while :; do
  /usr/sbin/sshd -D -e -f /etc/lab/sshd_config </dev/null &
  if cat >/dev/null; then exit; fi
done

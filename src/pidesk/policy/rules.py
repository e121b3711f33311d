"""The rules, as tables.

A rule is a program, then subcommands, then options that must all be present. `a|b` is either, `*` is a wildcard,
and `...` skips any words. A rule ends at a comma or at the end of the line.
Programs whose arguments need a closer look are in `programs.SPECIAL`.
"""

import re

from pidesk.policy.verdict import Risk

RISKY: dict[Risk, str] = {
    "deletes": """
        rm|rmdir|unlink|shred|srm|trash|trash-put|rimraf|del|truncate|dropdb|dropuser, gio trash|remove
        git rm, rsync --del*|--remove-source-files, tar --remove-files|--delete, zip -m|--move
        docker|podman|nerdctl rm|rmi, docker|podman|nerdctl * rm|prune|remove, docker-compose rm
        docker|podman compose down -v|--volumes, docker-compose down -v|--volumes
        kubectl|oc delete, helm uninstall|delete, terraform|tofu|pulumi|cdk|terragrunt destroy
        aws * rm|rb|delete*|terminate*, gcloud|az|doctl|gh|glab ... delete, gsutil rm|rb, rclone delete*|purge
        redis-cli ... flushall|flushdb|del, prisma migrate reset, rails|rake db:drop|db:reset, hg|svn rm|remove|delete
    """,
    "discards": """
        git clean, git reset --hard|--merge, git checkout|switch -f|--force|--discard-changes|-B|-C
        git checkout -p|--patch|--ours|--theirs|--pathspec-from-file, git stash drop|clear, git branch -D|-M|-f|--force
        git tag -d|--delete, git reflog expire|delete, git filter-branch|filter-repo|prune, git gc --prune*
        git update-ref -d, git worktree remove, git checkout-index -f|--force, git read-tree --reset
        git submodule deinit, git submodule update -f|--force, hg|svn revert|purge|strip, jj abandon|restore
    """,
    "publishes": """
        git push|send-pack|send-email, git lfs|subtree push, git svn dcommit, hg push, svn commit|ci, jj git push
        npm|pnpm|yarn|bun publish|unpublish|deprecate, yarn npm publish, npm dist-tag|owner add|rm
        npm|pnpm|yarn|bun run|run-script deploy*|publish*|release|release:*|*:deploy|*:publish
        pnpm|yarn|bun deploy*|release, make|just|task|rake ... deploy*|publish*|release|push|upload
        cargo publish|yank, uv|poetry|hatch|flit|pdm|deno|jsr|lerna|changeset|vsce|maturin publish, twine upload
        gem push|yank, dotnet nuget push, mvn|mvnw ... deploy|release:*, gradle|gradlew ... *publish*
        semantic-release|release-it|gh-pages|surge|ansible-playbook|ansible, goreleaser release, mkdocs gh-deploy
        docker|podman push, docker|podman image|compose|manifest push, docker ... --push, docker stack deploy
        kubectl|oc apply|create|replace|patch|edit|scale|set|drain|cordon|label|annotate|taint|run|expose|exec|cp
        kubectl rollout restart|undo, helm install|upgrade|rollback|push
        terraform|tofu|terragrunt apply|import, terraform|tofu state rm|mv|push, pulumi up
        fly|flyctl|netlify|firebase|wrangler|serverless|sls|cdk|sam|kamal|vercel deploy|publish, vercel --prod
        railway up, gcloud|az|doctl ... deploy|create|update|up, aws * create*|update*|put*|deploy|run*|stop*|invoke
        gh|glab * create|merge|close|reopen|edit|comment|review|upload|set|fork|archive|rename|run|rerun|cancel|sync
    """,
    "privileges": """
        sudo|sudoedit|su|doas|pkexec|run0|runuser|runas|chroot|nsenter|setcap|visudo|chown|chgrp
        passwd|chpasswd|useradd|usermod|userdel|adduser|groupadd|gpasswd, docker|podman ... --privileged
    """,
    "runs_download": """
        uvx|pnpx, pnpm|yarn dlx, pipx run, uv tool run, npm|pnpm|yarn|bun create, npx|bunx -y|--yes, npm exec -y|--yes
        deno|go run *://*|*@*|npm:*|jsr:*, pip|pip3 install ... *://*
    """,
    "sends_files": """
        sftp|ftp|lftp|sendmail|mail|mailx|mutt|ngrok|cloudflared|croc|wormhole|ssh-copy-id
        aws s3 cp|sync|mv, gsutil cp|mv|rsync, gcloud storage cp|rsync, rclone copy*|sync|move*, az storage ... upload*
    """,
    "sends_message": "pidesk lan send",
    "reads_credentials": """
        gh auth token, gh auth status -t|--show-token, git credential*, gcloud auth ... print-*, az account get-access*
        aws configure get|export-credentials, aws secretsmanager get*, aws * get-login*|get-session-token
        security find-*|dump-keychain|export, secret-tool lookup|search, pass|gopass, op read|item, vault read|kv
        gpg --export-secret*, kubectl get secret*, kubectl config view --raw, npm token, keyring get
        pidesk passphrase
    """,
    "kills": """
        kill|pkill|killall|killall5|skill|taskkill|xkill|kill-port|fkill, fuser -k|--kill, tmux kill-*
        docker|podman|docker-compose|pm2|supervisorctl kill|stop|restart|down, pm2 delete
        docker|podman compose|container kill|stop|restart|down
    """,
    "persists": """
        at|batch|chsh|schtasks|setx, launchctl load|bootstrap|enable|submit, systemctl enable|edit|link
        pre-commit|lefthook install, husky, pi install|remove|uninstall|update|config, direnv allow, conda init
        npm|pnpm|yarn|pip|pip3 config set|delete|unset|edit, gh alias|extension set|install, defaults write|delete
    """,
    "changes_system": """
        shutdown|reboot|halt|poweroff|mkfs*|fdisk|parted|wipefs|umount|swapoff|modprobe|iptables|nft|ufw, mount *
        systemctl|launchctl start|stop|restart|reload|kill|disable|mask|unload|bootout|reboot|poweroff, sysctl -w
        service * start|stop|restart|reload, diskutil erase*|partition*, dpkg -i|-r|-P|--install, pacman -S|-R|-U
        apt|apt-get|dnf|yum|apk|zypper|brew|snap|port|winget|choco install|add|del|remove|uninstall|purge|*upgrade
        npm|pnpm|bun i|install|add|rm|remove|uninstall|update -g|--global, yarn global, npm|pnpm|yarn link
        pip|pip3 install|uninstall --user|--break-system-packages, pipx|cargo|go|gem install, uv tool install
    """,
    # They run commands that the gate does not see.
    "unresolved": """
        pi|pidesk|claude|codex|gemini|aider|opencode|goose|amp|cursor-agent|copilot|qwen|pi-coding-agent|claude-code
        ssh|mosh|telnet|cmd|osascript|expect|script|parallel|systemd-run|screen|coproc|enable|fc, hash -p
        tmux new*|send*|run*|split*|respawn*
    """,
}

# Exceptions to the table above.
HARMLESS = """
    git clean -n|--dry-run, git push|rm --dry-run, git rm --cached, npm|pnpm|cargo publish --dry-run
    kill -0|-l, pi|claude|codex --version|--help|--list-models, pi list, pidesk policy|--version|--help
"""

# Programs that do not show what is in the files they are given.
LISTS = """
    ls|pwd|echo|printf|true|false|:|test|[|sleep|wait|stat|du|df|wc|which|whereis|type|basename|dirname|realpath
    readlink|whoami|id|groups|uname|uptime|nproc|seq|expr|tr|ps|pgrep|lsof|free|locale|getconf|set|jobs|tty|arch|tree
"""
# Programs that do, and that write nothing.
READS = """
    cat|tac|nl|head|tail|less|more|bat|cut|paste|join|comm|cmp|diff|column|fold|fmt|rev|expand|od|hexdump|strings|file
    md5sum|sha1sum|sha256sum|sha512sum|shasum|cksum|zcat|base64|base32|sort|uniq|xxd
"""
READ_ONLY = f"""
    {LISTS} {READS}
    git status|diff|log|show|blame|shortlog|describe|grep|rev-parse|rev-list|ls-files|ls-tree|cat-file|merge-base
    git show-ref|for-each-ref|name-rev|diff-tree|check-ignore|count-objects|cherry|range-diff|version
    git stash|worktree list, git stash|reflog show, git remote get-url
"""

# Programs that change the folder they run in.
WORKS_HERE = """
    npm|pnpm|yarn|bun i|install|ci|add|remove|uninstall|update|init|version, uv|poetry add|remove|sync|init|lock
    cargo add|init|fmt|fix|clean, make install|clean, patch
"""
# Programs whose operands are files that they change.
REWRITES = """
    touch|mkdir|mkfifo|tee|sponge|gzip|gunzip|bzip2|bunzip2|xz|unxz|zstd|dos2unix|patch|rename|chattr|setfacl|virtualenv
    black|isort|rustfmt|vi|vim|nvim|nano|ed|ex, prettier|gofmt -w|--write, eslint|ruff --fix, ruff format
    clang-format|yq -i, rm|rmdir|unlink|shred|rimraf|truncate|trash
"""
OUTPUT_OPTIONS = """-o --output --out --outfile --outFile --output-file --out-dir --outdir --outDir --output-dir
    --prefix --target-dir --log-file --junitxml"""

# An allowed kind names the subcommand of these.
HAS_SUBCOMMANDS = re.compile(r"make|just|task|rake|pip3?|uv|go|cargo|dotnet|poetry|ruff|conda|bundle|mvnw?|gradlew?")
SECRET_NAME = re.compile(r"(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS)(_|$)")
# Variables whose value is run, those that load code, and those that change nothing in what a program does.
COMMAND_VARIABLE = re.compile(r"(GIT_)?(PAGER|(SEQUENCE_)?EDITOR|SSH(_COMMAND)?|EXTERNAL_DIFF|ASKPASS)|PROMPT_COMMAND")
LOADING_VARIABLE = re.compile(r"BASH_ENV|LD_PRELOAD|DYLD_INSERT_LIBRARIES|PS4|GIT_CONFIG_(PARAMETERS|KEY_\d+)")
PLAIN_VARIABLE = re.compile(r"[a-z_][a-z0-9_]*|[A-Z]|LANG|LC_\w+|TZ|TERM|COLUMNS|IFS|(NO|FORCE)_COLOR|\w*(FILE|DIR)S?")

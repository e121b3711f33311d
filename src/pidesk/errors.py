"""The one tree of errors. Each message says what happened, to what, and what to do next."""

from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from pidesk.models import AssistantMessage, Response


class BaseError(Exception):
    """Every error that pidesk raises derives from this one."""


class PiUnavailableError(BaseError):
    """pi or Node is missing, too old, or could not be installed."""


class PiExitedError(BaseError):
    """pi ended while something still waited for it."""

    def __init__(self, exit_code: int | None, stderr: str = "") -> None:
        super().__init__(exit_code, stderr)
        self.exit_code = exit_code
        self.stderr = stderr

    def __str__(self) -> str:
        how = "pi ended" if self.exit_code is None else f"pi exited with code {self.exit_code}"
        return f"{how}: {self.stderr.strip()}" if self.stderr.strip() else f"{how}."


class SessionFileError(BaseError):
    """A session cannot be found, or its file cannot be read."""


class SessionNotHeldError(BaseError):
    """No running pi has this session, so there is nothing to attach to."""


class SessionHeldError(BaseError):
    """Someone else is writing this session."""


class RequestTimeoutError(BaseError, TimeoutError):
    """pi did not answer a command in time."""


class CompanionError(BaseError):
    """pidesk's extension inside pi is missing, or failed at what it was asked."""


class RequestRefuseError(BaseError):
    """pi refused a prompt. Its answer is in `response`."""

    def __init__(self, response: "Response[Any]") -> None:
        super().__init__(response)
        self.response = response

    def __str__(self) -> str:
        return f"pi refused the {self.response.command}: {self.response.error}"


class ModelError(BaseError):
    """A run ended without an answer: the model call failed, or was aborted. What was said of it is in `message`."""

    def __init__(self, message: "AssistantMessage") -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        how = "was aborted" if self.message.stop_reason == "aborted" else "failed"
        return f"The call to {self.message.provider}/{self.message.model} {how}: {self.message.error_message}"


class OutputError(BaseError):
    """The model's answer did not fit the output type, also after it was told why. The last try is in `text`."""

    def __init__(self, reason: str, text: str) -> None:
        super().__init__(reason, text)
        self.text = text

    def __str__(self) -> str:
        return str(self.args[0])


class SubscriptionOverflowError(BaseError):
    """More events waited than `maxsize` allows, so the subscription ended."""


class ExtensionError(BaseError):
    """A Python extension is wrongly defined, or its file cannot be loaded."""


class ClientClosedError(BaseError):
    """The client was closed."""


class BatchError(BaseError):
    """A batch cannot start or go on. What has finished is kept."""


class StateError(BaseError):
    """pidesk's own state cannot be read or written."""


FeatureCode = Literal[
    "no_path",  # subject: a path that was referred to and does not exist
    "too_large",  # subject: the limit, with its unit
    "too_many",  # subject: the limit
    "bad_file",  # subject: the file's name; detail: why it cannot be used
    "bad_request",  # detail: which field, and why
    "file_failed",  # subject: the path; detail: the system's words
    "exists",  # subject: the path or name that is taken
    "changed_meanwhile",  # subject: what is no longer as the page saw it
    "gone",  # the note, terminal or worktree no longer exists
    "bad_package_source",  # subject: what was typed
    "unclear_package_source",  # subject: a name that is also a path
    "no_npm_search",
    "packages_untrusted",  # subject: the project
    "lan_no_file",  # it has not arrived, or is no longer where it was
    "lan_no_room",  # subject: the file that cannot be kept until it is sent
    "lan_too_many_files",  # subject: how many may wait
    "no_git",
    "lan_elsewhere",  # subject: the state folder, whose colleagues another server has
    "lan_too_long",  # subject: the limit
    "lan_empty",
    "lan_not_friend",  # subject: the person
    "lan_outbox_full",  # subject: the limit
    "lan_no_group",  # subject: the id
    "lan_left",  # subject: the group
    "lan_alone",  # subject: the group
    "lan_group_name",  # subject: the most characters
    "lan_group_size",  # subject: the most friends
    "lan_many_groups",  # subject: the limit
    "lan_off",
    "lan_port_taken",  # subject: the port
    "lan_cannot_listen",  # subject: the address; detail: the system's words
    "lan_bad_address",  # subject: what was typed
    "lan_own_address",  # subject: the address
    "lan_unreachable",  # subject: the person or address; detail: why
    "lan_no_person",  # subject: the name or id
    "lan_ambiguous",  # subject: the name; detail: the ids that fit
    "lan_no_request",  # subject: the person
    "lan_blocked",  # subject: the person
    "bad_setting",  # detail: each setting that pi cannot use, and why
    "pi_failed",  # detail: what pi's command or API said
    "no_answer",  # subject: the host that cannot be reached
    "odd_answer",  # subject: the host; detail: what does not fit
    "locked",  # from outside, this needs the passphrase again
    "closed",  # this cannot be done from outside
    "wrong_passphrase",
    "slow_down",  # subject: the seconds until the next attempt
    "unreachable",  # subject: a program or service outside pidesk; detail: what went wrong with it
    "no_repository",  # subject: the folder
    "git_failed",  # detail: git's words
    "no_identity",  # detail: the commands that set it
    "mcp_bad_name",  # subject: the server's name
    "mcp_bad_pair",  # subject: the variable or header
    "mcp_bad_command",
    "mcp_secret_inline",  # a secret is in a command line or an address
    "mcp_field_needed",  # subject: the field
    "mcp_not_loaded",  # subject: the server
    "mcp_too_slow",  # subject: the seconds
    "no_snapshot",
    "upgrading",
    "not_upgradable",
    "upgrade_failed",  # subject: the version that stays; detail: why
    "nothing_to_share",
    "no_radius",
    "no_gh",  # detail: what gh said
    "no_parcel",  # the previewed files were sent, or are no longer kept
    "not_delivered",  # subject: the service; detail: its words
    "skill_source",  # subject: what was typed, which names no repository or folder
    "skill_no_folder",  # subject: the path
    "skill_no_repository",  # subject: owner/repo
    "skill_none",  # subject: the source, which holds no skill, or not the wanted one
    "skill_too_many_files",  # subject: the limit
    "skill_exists",  # subject: the path that is taken
    "skill_in_place",  # subject: the folder that a link to it would replace
    "skill_offer_gone",
    "batch_gone",
    "batch_outside",  # subject: the path in a result
    "bad_endpoint_address",
    "bad_endpoint_key",
    "bad_endpoint_name",
    "built_in_provider",  # subject: the name
    "endpoint_bound",  # subject: the endpoint, whose sign-in or headers would go to another server
    "endpoint_moved",  # a saved key would go to another server
    "endpoint_refused",  # subject: the host that does not take the key
    "endpoint_signed_in",  # subject: the endpoint, whose credential in auth.json counts before any key
    "no_endpoint_models",
    "no_endpoint_variable",  # subject: its name
    "no_model_list",  # subject: the address
    "model_failed",  # subject: the model; detail: the server's words
    "unmerged",  # subject: the branch whose work would be lost
    "conflict",  # detail: the files that cannot be merged
]


class FeatureError(BaseError):
    """Something that the user asked of the workbench cannot be done. The page words `code`."""

    def __init__(self, code: FeatureCode, subject: object = "", detail: object = "") -> None:
        super().__init__(code, str(subject), str(detail))
        self.code, self.subject, self.detail = code, str(subject), str(detail)

"""Signing up, in and out, and looking after an account."""

from collections.abc import Callable

from flask import Blueprint, current_app, render_template, request, url_for
from flask.typing import ResponseReturnValue

from trainer.services import accounts, reveals
from trainer.services.errors import NotSaved
from trainer.services.teaching import classes, consent, leaving
from trainer.text import Message, msg, plural
from trainer.web import visitor as cookie
from trainer.web.addresses import local_address, see
from trainer.web.errors import error_page
from trainer.web.forms.fields import account_required, form_page, reveal_token
from trainer.web.forms.learning import AccountForm
from trainer.web.language import flash_message
from trainer.web.site import context
from trainer.web.visitor import visitor

blueprint = Blueprint("account", __name__)


def _form(template: str, act: Callable[[], ResponseReturnValue]) -> ResponseReturnValue:
    return form_page(lambda problem: render_template(template, problem=problem), act)


def _onward() -> str:
    return local_address(request.args.get("next"), url_for("home.index"))


def _code_url(token: str) -> str:
    return url_for(".show_code", token=token, next=request.args.get("next"))


def _enter(signed_in: accounts.SignedIn, onward: str) -> ResponseReturnValue:
    cookie.sign_in_as(signed_in.identity)
    if signed_in.took_guest_answers:
        flash_message(msg("The answers you gave as a guest are now in your account."))
    if signed_in.hands_left_out:
        flash_message(
            plural(
                "Your account can hold no more hands, so {count} of the guest's was left out.",
                "Your account can hold no more hands, so {count} of the guest's were left out.",
                signed_in.hands_left_out,
            )
        )
    return see(onward)


@blueprint.route("/sign-up", methods=["GET", "POST"])
def sign_up() -> ResponseReturnValue:
    token = reveal_token()

    def act() -> ResponseReturnValue:
        form = AccountForm.posted()
        signed_in = accounts.sign_up(
            context(), visitor(), form.name, form.password, request.remote_addr, token
        )
        return _enter(signed_in, _code_url(token))

    if visitor().name:
        return see(_code_url(token) if reveals.is_used(context(), token) else _onward())
    if not current_app.config["SIGN_UPS"]:
        text = msg(
            "Ask your teacher, or whoever runs this site, for an account. You can still practise "
            "as a guest."
        )
        return error_page(msg("Sign-ups are closed"), text, 403)
    return _form("account/sign_up.html", act)


@blueprint.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        form = AccountForm.posted()
        signed_in = accounts.sign_in(
            context(), visitor(), form.name, form.password, request.remote_addr
        )
        return _enter(signed_in, _onward())

    if request.method == "GET" and "again" in request.args:
        flash_message(msg("You were signed out. Sign in to carry on where you were."))
    return _form("account/sign_in.html", act)


@blueprint.route("/recover", methods=["GET", "POST"])
def recover() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        form = AccountForm.posted()
        typed, token = (form.name, form.code, form.password), reveal_token()
        signed_in = accounts.recover(context(), visitor(), *typed, request.remote_addr, token)
        return _enter(signed_in, _code_url(token))

    return _form("account/recover.html", act)


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    if visitor().name:  # a guest who signed out could never get back in
        try:
            accounts.sign_out(context(), visitor())
            notice = msg("You are signed out.")
        except NotSaved:
            notice = msg(
                "This browser is signed out, but the site could not record it. If someone may have "
                "copied your sign-in, change your password."
            )
        cookie.sign_out()
        flash_message(notice)
    return see(url_for("home.index"))


@blueprint.route("/account/password", methods=["GET", "POST"])
@account_required
def change_password() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        form = AccountForm.posted()
        identity = accounts.change_password(
            context(), visitor(), form.current, form.password, request.remote_addr
        )
        cookie.sign_in_as(identity)
        flash_message(msg("Your password is changed, and your other devices are signed out."))
        return see(url_for("settings.index"))

    return _form("account/password.html", act)


@blueprint.route("/account/recovery-code", methods=["GET", "POST"])
@account_required
def replace_code() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        password, token = AccountForm.posted().current, reveal_token()
        accounts.replace_recovery_code(context(), visitor(), password, request.remote_addr, token)
        return see(_code_url(token))

    return _form("account/replace_code.html", act)


@blueprint.get("/account/recovery-code/new")
@account_required
def show_code() -> ResponseReturnValue:
    code = accounts.new_recovery_code(context(), visitor(), request.args.get("token", ""))
    return render_template("account/recovery_code.html", code=code, onward=_onward())


@blueprint.route("/account/delete", methods=["GET", "POST"])
def delete() -> ResponseReturnValue:
    def act() -> ResponseReturnValue:
        accounts.delete(context(), visitor(), AccountForm.posted().current, request.remote_addr)
        cookie.sign_out()
        flash_message(msg("Your data is deleted."))
        return see(url_for("home.index"))

    def page(problem: Message | None) -> str:
        return render_template(
            "account/delete.html",
            taught=classes.taught(context(), visitor()),
            sitting=consent.sitting_my_exams(context(), visitor()),
            keeping=leaving.classes_keeping_my_work(context(), visitor()),
            problem=problem,
        )

    return form_page(page, act)

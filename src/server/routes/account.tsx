import * as z from "zod";
import { findLink, spendLink } from "../accounts/links.js";
import { hashPassword } from "../accounts/secrets.js";
import { closeSession } from "../accounts/sessions.js";
import { authenticate, changePassword, changeProfile, createUser, deleteUser } from "../accounts/users.js";
import type { Row } from "../db/schema.js";
import { Refusal } from "../errors.js";
import { anyone, signedIn, type UserVisit } from "../http/access.js";
import * as field from "../http/fields.js";
import { get, type Outcome, post, type Route, type Visit } from "../http/route.js";
import { refuseStale } from "../http/stale-forms.js";
import { AccountPage, FirstOrganiserPage, ResetPage, SignInPage, SignUpPage } from "../pages/account.js";

export const newAccount = z.strictObject({ name: field.name, country: field.country, password: field.newPassword });
export const credentials = z.strictObject({ name: field.name, password: field.password });

/** Where to go after signing in. Anything but a path on this site is dropped. */
const next = z
  .string()
  .regex(/^\/(?!\/)[\w/.?=&%-]*$/)
  .optional()
  .catch(undefined);

function nextOf({ request }: Visit): string | undefined {
  return next.parse(((request.body ?? request.query) as { next?: unknown }).next);
}

function hashed({ services }: Visit, password: string): Promise<string> {
  return hashPassword(password, services.settings.passwordCost);
}

export async function signUp(visit: Visit, { password, ...profile }: z.output<typeof newAccount>): Promise<number> {
  return createUser(visit.services.db, { ...profile, organiser: 0 }, await hashed(visit, password));
}

type LinkVisit = Visit & { readonly link: Row<"links"> };

async function linkHolder(visit: Visit): Promise<LinkVisit> {
  return { ...visit, link: await findLink(visit.services.db, visit.params.token, visit.now) };
}

const signUpPage = (visit: Visit): Outcome => ({ page: <SignUpPage next={nextOf(visit)} /> });
const signInPage = (visit: Visit): Outcome => ({ page: <SignInPage next={nextOf(visit)} /> });
const accountPage = ({ user }: UserVisit): Outcome => ({ page: <AccountPage user={user} /> });

function linkPage({ link, params }: LinkVisit): Outcome {
  const Page = link.user_id === null ? FirstOrganiserPage : ResetPage;
  return { page: <Page action={`/link/${params.token}`} /> };
}

export const accountRoutes: readonly Route[] = [
  get("/sign-up", anyone, signUpPage),
  post("/sign-up", anyone, {
    input: newAccount.extend({ next }),
    limit: "hashing",
    again: signUpPage,
    async handle(visit, { next = "/", ...account }) {
      return { redirect: next, signIn: await signUp(visit, account) };
    },
  }),

  get("/sign-in", anyone, signInPage),
  post("/sign-in", anyone, {
    input: credentials.extend({ next }),
    limit: "guessing",
    repeatable: true,
    again: signInPage,
    async handle(visit, { name, password, next = "/" }) {
      return { redirect: next, signIn: (await authenticate(visit.services.db, name, password)).id };
    },
  }),

  post("/sign-out", anyone, async ({ services, token }) => {
    await closeSession(services.db, token);
    return { redirect: "/" };
  }),

  get("/link/:token", linkHolder, linkPage),
  post("/link/:token", linkHolder, {
    input: newAccount.partial({ name: true, country: true }),
    limit: "hashing",
    again: linkPage,
    async handle(visit, { name, country, password }) {
      const { link, services } = visit;
      const hash = await hashed(visit, password);
      const id = await services.db.transaction().execute(async (db) => {
        await spendLink(db, link);
        if (link.user_id !== null) {
          await changePassword(db, link.user_id, hash);
          return link.user_id;
        }
        if (name === undefined || country === undefined) throw new Refusal(400, "Give your name and country.");
        return createUser(db, { name, country, organiser: 1 }, hash);
      });
      return link.user_id === null
        ? { redirect: "/organise", signIn: id }
        : { redirect: "/", notice: "password-changed", signIn: id };
    },
  }),

  get("/account", signedIn, accountPage),
  post("/account/profile", signedIn, {
    input: newAccount.omit({ password: true }),
    again: accountPage,
    async handle(visit, profile) {
      const { services, user, now } = visit;
      refuseStale(visit, { name: user.name, country: user.country });
      await changeProfile(services.db, user.id, profile, now);
      return { redirect: "/account", notice: "saved" };
    },
  }),
  post("/account/password", signedIn, {
    input: z.strictObject({ password: field.password, replacement: field.newPassword }),
    limit: "guessing",
    again: accountPage,
    async handle(visit, { password, replacement }) {
      const { services, user } = visit;
      await authenticate(services.db, user.name, password);
      const hash = await hashed(visit, replacement);
      await services.db.transaction().execute((db) => changePassword(db, user.id, hash));
      return { redirect: "/account", notice: "password-changed", signIn: user.id };
    },
  }),
  post("/account/delete", signedIn, {
    input: z.strictObject({ password: field.password }),
    limit: "guessing",
    again: accountPage,
    async handle({ services, user }, { password }) {
      await authenticate(services.db, user.name, password);
      await deleteUser(services.db, user);
      return { redirect: "/", notice: "account-deleted" };
    },
  }),
];

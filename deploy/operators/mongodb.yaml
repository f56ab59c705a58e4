# A replica set of three under MongoDB's operator (mongodb/mongodb-kubernetes). First make its user's password:
#   kubectl create secret generic store-password --from-literal=password=$(openssl rand -hex 24)
apiVersion: mongodbcommunity.mongodb.com/v1
kind: MongoDBCommunity
metadata:
  name: store
spec:
  type: ReplicaSet
  members: 3
  version: 8.0.12
  security:
    authentication: { modes: [SCRAM] }
  users:
    - name: forage
      # The connection string names the user's database, and Forage stores its rows in the one that is named.
      db: forage
      roles: [{ name: readWrite, db: forage }]
      passwordSecretRef: { name: store-password }
      scramCredentialsSecretName: store-forage
      connectionStringSecretName: store-connection
  statefulSet:
    spec:
      template:
        spec:
          serviceAccountName: store
          containers:
            - name: mongod
              # Without this, MongoDB 8 refuses to start on Linux 6.19 and later, or crashes (SERVER-121912).
              env: [{ name: GLIBC_TUNABLES, value: glibc.pthread.rseq=1 }]
              # The operator would give it 500 MB. MongoDB takes about half of the limit as its cache.
              resources:
                requests: { cpu: '1', memory: 4Gi }
                limits: { cpu: '4', memory: 4Gi }
      volumeClaimTemplates:
        - metadata: { name: data-volume }
          spec:
            accessModes: [ReadWriteOnce]
            resources: { requests: { storage: 100Gi } }
---
# The operator makes its pods' account only in its own namespace. Their agent reads its Secret, and reports on its pod.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: store
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: store
rules:
  - { apiGroups: [''], resources: [secrets], verbs: [get] }
  - { apiGroups: [''], resources: [pods], verbs: [get, patch, delete] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: store
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: store }
subjects: [{ kind: ServiceAccount, name: store }]

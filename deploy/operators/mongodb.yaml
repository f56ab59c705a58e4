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
      volumeClaimTemplates:
        - metadata: { name: data-volume }
          spec:
            accessModes: [ReadWriteOnce]
            resources: { requests: { storage: 100Gi } }
